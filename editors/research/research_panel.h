#pragma once

#include "editors/research/bench.h"
#include "editors/research/composer.h"
#include "editors/research/plots.h"
#include <QWidget>

class QStackedWidget;
class QToolButton;

namespace durative {

class CalibrateStudy;
class FitStudy;
class RunsStudy;
class Study;

/// The chosen study's settings, beside its figure and the measures.
class ResearchPanel : public QWidget {
    Q_OBJECT
public:
    ResearchPanel(Document& document, Playback& playback, FaceModel& face);

    Bench& bench() { return _bench; }
    void choose(StudyKind kind);
    Study& study() { return *_studies.at(static_cast<std::size_t>(_kind)); }
    RunsStudy& runs() { return *_runs; }
    FitStudy& fit() { return *_fit; }
    CalibrateStudy& calibration() { return *_calibration; }
    Composer& composer() { return _composer; }
    /// Both are about the figure that is shown.
    void exportAsked();
    void addToComposition();

signals:
    void studyChosen(durative::StudyKind kind);

private:
    QLayout* makeTools();
    void showAxes();

    Bench _bench;
    RunsStudy* _runs;
    FitStudy* _fit;
    CalibrateStudy* _calibration;
    /// By `StudyKind`.
    std::array<Study*, 7> _studies;
    StudyKind _kind = StudyKind::Runs;
    QStackedWidget* _pages;
    QToolButton* _logX;
    QToolButton* _logY;
    Composer _composer{_bench, *this};
};

} // namespace durative
