#pragma once

#include "core/engine/sim/window.h"
#include "viewers/playback/folding.h"
#include "viewers/playback/run_set.h"

#include <map>
#include <vector>

// The curves of a run set over the span of the plots. No widgets.

namespace durative {

/// What the user has chosen to see, by name. Without a choice, the first twelve of each kind are shown.
struct CurveChoices {
    /// Of dimensions and groups.
    std::map<std::string, bool> nodes;
    std::map<std::string, bool> people;
    /// Where it is not empty, the one person who is shown.
    std::string onlyPerson;
};

/// Dimensions and groups are numbered as in the chosen run's network, and levels as in `names`.
struct Samples {
    std::shared_ptr<const RunSet> runSet;
    /// Those of the chosen run, and then with the people that only other runs meet.
    LevelNames names;
    /// By dimension or group.
    std::vector<bool> shown;
    /// The same: whether anything in the whole run can move it.
    std::vector<bool> stirred;
    /// By target.
    std::vector<bool> shownPeople;
    /// Empty unless one person is singled out.
    std::string onlyPerson;
    /// By run, then by level: that run's own number for it. Absent for one that is not shown.
    std::vector<std::vector<std::optional<LevelId>>> ownLevels;
    /// By run, then by level; empty for one that is not shown.
    std::vector<std::vector<Curve>> curves;
    /// By level: the chosen run before the last edit; empty where that is the same or not known.
    std::vector<Curve> ghosts;
    /// Like `curves`, of a proposed character; empty where that is the same or there is none.
    std::vector<std::vector<Curve>> proposed;

    [[nodiscard]] const Network& network() const { return *names.network; }
    /// True for nobody, and for a stranger unless someone is singled out.
    [[nodiscard]] bool showsPerson(std::string_view name) const;
    /// Whether a curve of this level would only clutter: it stays at zero, or where it rests towards any stranger.
    [[nodiscard]] bool isIdle(LevelId level, const Curve& curve) const;
};

/// The windows follow each other without a gap.
Samples sampleRunSet(std::shared_ptr<const RunSet> runSet, const RunSet* ghost, std::span<const Window> windows,
                     const CurveChoices& choices, const Progress& progress);

/// Of a dimension or a group in a run with these names. Someone whom it never meets is a stranger.
std::optional<LevelId> levelIn(const LevelNames& names, std::string_view node, std::string_view target);

/// Whom a question about a directed level means where it names nobody: whoever was last dealt with, else the first.
std::string personInMind(const Trace& trace, Micros at);

/// Between the curve's points, which it must have.
double levelOn(const Curve& curve, Micros time);
/// Empty, or at this level throughout.
bool staysAt(const Curve& curve, double level);

/// With its times on the folded axis.
Curve folded(Curve curve, const Folding& folding);

/// Leaves out points that lie within `slack` of a straight line between those that are kept.
Curve simplified(const Curve& curve, double slack);

} // namespace durative
