#pragma once

#include "viewers/playback/playback.h"
#include "viewers/plots/samples.h"

#include <QString>

// Which curves go in which lane. No widgets.

namespace durative {

enum class Comparison { Single, Overlaid, Stacked };

/// `Compact` puts activations and emotions in one lane, for a strip chart. `Acting` also leaves out moods and drives.
enum class PlotDetail { Full, Compact, Acting };

struct LanePlan {
    QString title;
    /// The numbers of its dimensions or groups.
    std::vector<std::size_t> nodes;
    std::vector<std::size_t> runs;
    /// Moods, drives and groups are drawn as lines alone.
    bool slow = false;
    bool isOfMoods = false;
    /// Its share of the height.
    int weight = 0;
    /// It has one dimension or group, and each run's curves have the `hue` of that run's number.
    bool isByRun = false;

    /// The one that is drawn solid.
    [[nodiscard]] std::size_t mainRun(const RunSet& runSet) const {
        return runs.size() == 1 ? runs.front() : runSet.chosen;
    }
    [[nodiscard]] bool has(std::size_t node) const { return std::ranges::count(nodes, node) > 0; }
    /// Those of its nodes that are shown, each towards the people that are shown.
    [[nodiscard]] std::vector<LevelId> levels(const Samples& samples) const;
};

/// The numbers of its dimensions, kind after kind.
std::vector<std::size_t> dimensionsOfKinds(const Character& character, std::initializer_list<Kind> kinds);

/// Whether the runs are of so many characters that line styles would not tell them apart.
bool comparesCast(const RunSet& runSet);

/// A lane for each kind of dimension, and one for the groups. `Stacked` gives each preset a lane of activations and
/// emotions instead. A lane is higher for many people, and low where nothing in the run moves it.
/// A cast that is not stacked has a lane for each level that the user has chosen, and for those in which it differs
/// most.
std::vector<LanePlan> planLanes(const Samples& samples, Comparison comparison, PlotDetail detail,
                                const CurveChoices& choices = {});

} // namespace durative
