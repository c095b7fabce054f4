#pragma once

#include "core/engine/sim/window.h"
#include "viewers/playback/playback.h"

#include <QString>

#include <map>
#include <vector>

// Which curves go in which lane, and their samples. No widgets.

namespace durative {

enum class Comparison { Single, Overlaid, Stacked };

/// `Compact` puts activations and emotions in one lane, for a strip chart. `Acting` also leaves out moods and drives.
enum class PlotDetail { Full, Compact, Acting };

struct LanePlan {
    QString title;
    std::vector<std::size_t> dimensions;
    std::vector<std::size_t> runs;
    /// Moods and drives move slowly, so their lanes need less height.
    bool slow = false;

    /// The one that is drawn solid.
    [[nodiscard]] std::size_t mainRun(const RunSet& runSet) const {
        return runs.size() == 1 ? runs.front() : runSet.chosen;
    }
};

/// A lane for each kind of dimension. `Stacked` gives each preset a lane of activations and emotions instead.
std::vector<LanePlan> planLanes(const RunSet& runSet, Comparison comparison, PlotDetail detail);

/// Which dimensions are plotted: the first twelve of each kind, unless `choices` says otherwise by name.
std::vector<bool> shownDimensions(const Character& character, const std::map<std::string, bool>& choices);

struct Samples {
    std::shared_ptr<const RunSet> runSet;
    /// By run, then by dimension; empty for one that is not shown.
    std::vector<std::vector<Curve>> curves;
    /// By dimension: the chosen run before the last edit; empty where that is the same or not known.
    std::vector<Curve> ghosts;
    /// Like `curves`, of a proposed character; empty where that is the same or there is none.
    std::vector<std::vector<Curve>> proposed;
};

Samples sampleRunSet(std::shared_ptr<const RunSet> runSet, const RunSet* ghost, const Window& window,
                     const std::vector<bool>& shown, const Progress& progress);

/// Between the curve's points, which it must have.
double levelOn(const Curve& curve, Micros time);
/// Empty, or zero throughout.
bool isSilent(const Curve& curve);

/// Leaves out points that lie within `slack` of a straight line between those that are kept.
Curve simplified(const Curve& curve, double slack);

} // namespace durative
