#pragma once

#include "editors/research/bench.h"
#include "editors/research/figure_dialog.h"
#include <QWidget>

class QStackedWidget;
class QToolButton;

namespace durative {

class FitStudy;
class RunsStudy;
class Study;
class SweepStudy;

enum class StudyKind { Runs, Response, Plane, Sweep, Fit };

/// The chosen study's settings, beside its figure and the measures.
class ResearchPanel : public QWidget {
    Q_OBJECT
public:
    ResearchPanel(Document& document, Playback& playback, FaceModel& face);

    Bench& bench() { return _bench; }
    void choose(StudyKind kind);
    Study& study() { return *_studies.at(static_cast<std::size_t>(_kind)); }
    RunsStudy& runs();
    FitStudy& fit();
    /// Changes a setting of the figure (`axes`, `span`) or of the study. Throws `std::runtime_error`.
    void set(const QString& name, const QString& value);
    /// Asks how and where, and writes the file in the background.
    void exportAsked();

signals:
    void studyChosen(durative::StudyKind kind);

private:
    QLayout* makeTools();

    Bench _bench;
    std::array<Study*, 5> _studies;
    StudyKind _kind = StudyKind::Runs;
    QStackedWidget* _pages;
    QToolButton* _logX;
    QToolButton* _logY;
    /// Each study's own x and y, while another is showing.
    std::map<StudyKind, std::pair<bool, bool>> _logarithmic;
    FigureDialog::Choices _exportChoices;
    LatestJob _exporter{tr("Exporting the figure")};
};

} // namespace durative
