#pragma once

#include "core/analysis/library/stored_run.h"
#include "editors/research/study_form.h"
#include "viewers/figures/figure.h"

namespace durative {

enum class StudyKind { Runs, Response, Plane, Sweep, Fit, Calibrate, Arenas };

/// What `--plot` names: a study, or one of the paper's figures.
struct StudyPlot {
    const char* name;
    StudyKind study;
    /// Its entry in the Research menu.
    const char* command;
    QString title;
    StudySettings settings;
};

/// The studies in their order, and then the figures.
const std::vector<StudyPlot>& allPlots();

struct StudyInput {
    RunSpec playing;
    /// The same as text, for a sweep that is kept.
    StoredRun source;
    std::function<void(const QString&)> warn;
};

/// The figure that a study's panel would show, with its sweep or its fit done. It needs no widget. Throws
/// `std::runtime_error` for a mistake in the settings.
Figure studyFigure(StudyKind study, const StudySettings& settings, const StudyInput& input, const Progress& progress);

} // namespace durative
