#pragma once

#include "core/analysis/library/run_library.h"
#include "editors/research/study_form.h"
#include "viewers/figures/figure.h"

#include <set>

// The studies that draw runs as they are. The character of each `RunSpec` must have a dimension.

namespace durative {

/// Makes a figure, on any thread.
using FigureWork = std::function<Figure(const Progress&)>;

FigureWork responseWork(StudyForm& form, const RunSpec& playing);

struct PlaneChoices {
    std::string across;
    std::string upwards;
    FigureWork work;
};
PlaneChoices planeChoices(StudyForm& form, const RunSpec& playing);

/// Among the numbers of kept runs, stands for the one that is playing.
inline constexpr EntryId playingRun = 0;

/// The setting `runs`, as in 1,2,now.
std::set<EntryId> runsIn(StudyForm& form);
QString runsText(const std::set<EntryId>& runs);

/// Where it compares runs, the work also fills `differences` with a header and a row for each.
FigureWork runsWork(StudyForm& form, const RunSpec& playing, const QString& library,
                    const std::shared_ptr<QList<QStringList>>& differences = {});

/// The one that was last chosen, or else the one in the data folder.
QString usualLibraryPath();
/// Makes its folder. Throws as `RunLibrary` does.
RunLibrary openLibrary(const QString& path);

} // namespace durative
