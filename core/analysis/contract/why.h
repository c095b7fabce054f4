#pragma once

#include "core/analysis/contract/ledger.h"
#include "core/engine/sim/window.h"

#include <optional>
#include <string>
#include <vector>

namespace durative {

/// How one influence moved a sigmoid.
struct InfluenceStep {
    std::string from;
    double level = 0;
    SigmoidPart on = SigmoidPart::Midpoint;
    /// What it added to that part.
    double shift = 0;
};

struct FilterStep {
    FilterTarget on = FilterTarget::Peak;
    Sigmoid own;
    /// As the influences left it.
    Sigmoid moved;
    std::vector<InfluenceStep> influences;
};

/// From an event to what is left of one of its stimuli.
struct Way {
    Trigger trigger;
    /// The impulse; empty for a set.
    std::string impulse;
    /// The effect's element and gain.
    NodeId effect = 0;
    double gain = 1;
    std::vector<FilterStep> filters;
    /// As the filters made it, and as there was room for.
    double wantedPeak = 0;
    double peak = 0;
    Envelope envelope;
    /// The share of it that opposite stimuli cancelled.
    double cancelled = 0;
    double left = 0;
    /// Why a mind made the event; empty for one that the author wrote.
    std::string reason;
    /// The trigger's, less the weariness.
    double intensity = 0;
};

struct Cause {
    std::string name;
    double worth = 0;
    /// Its greatest stimuli, in time order.
    std::vector<Way> ways;
    /// The part of its worth from stimuli that are not listed.
    double unlisted = 0;
};

/// The latest impulse that reached a dimension with a threshold.
struct Attempt {
    Micros at = 0;
    std::string cause;
    Firing firing = Firing::Fired;
    double reach = 0;
    double threshold = 0;

    /// The reach had this dimension been at zero just then.
    struct Alternative {
        std::string without;
        double reach = 0;
    };
    /// Greatest difference first.
    std::vector<Alternative> alternatives;
};

/// `level` is `rest`, plus the worth of the causes, plus `clipped`.
struct Explanation {
    std::string dimension;
    Micros at = 0;
    double level = 0;
    double rest = 0;
    /// Greatest in size first.
    std::vector<Cause> causes;
    /// What the dimension's min or max takes off the sum.
    double clipped = 0;
    std::optional<Attempt> attempt;
};

/// `start` must be at the start of a run of the script, which is the lived one where there is a mind.
Explanation explain(const Player& start, const Script& script, LevelId level, Micros at, const Progress& progress = {});

/// The causes of a level over time, for a stacked area.
struct CauseStack {
    std::vector<Micros> times;
    /// In order of appearance. Where there are too many, the last has no name, and sums those that matter least.
    std::vector<std::string> causes;
    /// By cause, then by time.
    std::vector<std::vector<double>> worths;
    std::vector<double> levels;
    double rest = 0;
};

/// The windows follow each other. It names `most` causes at the most.
CauseStack stackCauses(const Player& start, const Script& script, LevelId level, std::span<const Window> windows,
                       std::size_t most, const Progress& progress = {});

} // namespace durative
