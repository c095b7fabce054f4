#pragma once

#include "editors/research/run_settings.h"

namespace durative {

/// A sweep and all that it gave.
struct FinishedSweep {
    RunSpec spec;
    SweepPlan plan;
    std::vector<VariantResult> results;
};

enum class SweepView { Fan, Map, Ranking };

/// The one that suits a plan.
SweepView usualView(const SweepPlan& plan);

struct SweepChoices {
    SweepPlan plan;
    /// Whether the first parameter is one of the watched dimension.
    bool variesWatched = false;
    bool keeps = false;
    /// In the library, to be shown in place of a new one.
    std::optional<EntryId> stored;
    SweepView view = SweepView::Fan;
    SweepOutcome outcome = SweepOutcome::Peak;
};

/// The last two rows say how to show the results, which are `finished` where there are any yet.
SweepChoices sweepChoices(StudyForm& form, const RunSpec& playing, const FinishedSweep* finished = nullptr);

/// With a `source`, it is kept in the library. Throws `std::runtime_error`.
FinishedSweep finishSweep(const RunSpec& spec, const SweepPlan& plan, const std::optional<StoredRun>& source,
                          const QString& library, const Progress& progress);
/// Runs any variants that it still lacks.
FinishedSweep storedSweep(const QString& library, EntryId id, const Progress& progress);

Figure sweepFigure(const FinishedSweep& sweep, SweepView view, SweepOutcome outcome, const Progress& progress);

} // namespace durative
