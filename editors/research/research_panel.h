#pragma once

#include "editors/document/exporter.h"
#include "editors/research/bench.h"
#include "editors/research/figure_dialog.h"
#include "editors/research/plots.h"
#include <QWidget>

class QStackedWidget;
class QToolButton;

namespace durative {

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
    RunsStudy& runs();
    FitStudy& fit();
    /// Asks how and where, and writes the file in the background.
    void exportAsked();

signals:
    void studyChosen(durative::StudyKind kind);

private:
    QLayout* makeTools();
    void showAxes();

    Bench _bench;
    std::array<Study*, 5> _studies;
    StudyKind _kind = StudyKind::Runs;
    QStackedWidget* _pages;
    QToolButton* _logX;
    QToolButton* _logY;
    FigureDialog::Choices _exportChoices;
    Exporter _exporter{_bench.document};
};

} // namespace durative
