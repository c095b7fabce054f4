#pragma once

#include "core/analysis/tune/provoke.h"
#include "editors/document/document.h"
#include "viewers/playback/playback.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace durative {

/// Asks for a budget, searches for the script that drives a level furthest, and adds it to the character.
class ProvokeDialog : public QDialog {
    Q_OBJECT
public:
    /// The document must be valid, and have a dimension.
    ProvokeDialog(Document& document, Playback& playback, QWidget* parent);

private:
    [[nodiscard]] Provocation provocation() const;
    void forget();
    void search();
    void addScript();
    void refreshButtons();

    Document& _document;
    Playback& _playback;
    QComboBox* _dimension;
    QComboBox* _person;
    QComboBox* _direction;
    QSpinBox* _impulses;
    QDoubleSpinBox* _duration;
    QDoubleSpinBox* _gap;
    QComboBox* _preset;
    QLabel* _outcome;
    QProgressBar* _progress;
    QPushButton* _go;
    std::optional<Provoked> _found;
    bool _searching = false;
    LatestJob _job;
};

} // namespace durative
