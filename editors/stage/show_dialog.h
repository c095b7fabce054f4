#pragma once

#include "core/live/show/show.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace durative {

/// Sets all of a show but its character and its connections. It is accepted only without problems.
class ShowDialog : public QDialog {
    Q_OBJECT
public:
    ShowDialog(Show show, Character character, QWidget* parent);

    /// Its `memory` is as it was given: see `remembers`.
    [[nodiscard]] Show chosen() const;
    [[nodiscard]] bool remembers() const { return _remembers; }
    void accept() override;
    /// It asks first, where something has been changed.
    void reject() override;

private:
    struct ButtonRow {
        bool isOn = true;
        ImpulseButton button;
    };

    QCheckBox* makeTick(const QString& text, bool& value);
    QLayout* makeSettings();
    QWidget* makeDeskSettings();
    QWidget* makeKioskSettings();
    QWidget* makeButtonRows();

    Show _show;
    Character _character;
    /// It stays while the show is no kiosk, in case it becomes one again.
    KioskSetUp _kiosk = _show.kiosk.value_or(KioskSetUp());
    bool _isKiosk = _show.kiosk.has_value();
    bool _remembers = !_show.memory.empty();
    std::vector<ButtonRow> _buttons;
    QLabel* _problems;
    std::pair<Show, bool> _unchanged;
};

} // namespace durative
