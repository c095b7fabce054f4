#pragma once

#include "editors/pad/pad_button.h"

#include <QPointer>

#include <map>

namespace durative {

/// Lets keys that the operator has chosen, such as an arcade button's, push buttons anywhere in their window.
/// A text field keeps the keys that it needs.
class ButtonKeys : public QObject {
public:
    using QObject::QObject;

    /// By `Qt::Key`. With `beginsLines`, an empty text field gives up all but the letters.
    void assign(std::map<int, QPointer<PadButton>> buttons, bool beginsLines);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isForTyping(const QKeyEvent& key) const;

    std::map<int, QPointer<PadButton>> _buttons;
    bool _beginsLines = false;
};

} // namespace durative
