#pragma once

#include "core/engine/sim/stimuli.h"

#include <algorithm>

namespace durative {

class State;

/// A part of one level's curve with no event or corner in it, from one microsecond to another, both included.
struct Leg {
    const Stimuli& stimuli;
    const Network::Node& dimension;
    double rest = 0;
    Micros from = 0;
    Micros to = 0;
    /// For a group, which has no stimuli of its own: the state that has its inputs', and its level there.
    const State* ofGroup = nullptr;
    LevelId level = 0;

    [[nodiscard]] double levelAt(Micros time) const {
        return ofGroup ? groupLevelAt(time) : limited(stimuli.sum(time));
    }

    /// The level stays in this between two times of the leg. It narrows to the true range as they draw together.
    [[nodiscard]] Interval enclosure(Micros first, Micros last) const {
        if (ofGroup)
            return groupEnclosure(first, last);
        const Interval sums = stimuli.enclosure(first, last);
        return {limited(sums.low), limited(sums.high)};
    }

private:
    [[nodiscard]] double limited(double sum) const { return std::clamp(rest + sum, dimension.min, dimension.max); }
    [[nodiscard]] double groupLevelAt(Micros time) const;
    [[nodiscard]] Interval groupEnclosure(Micros first, Micros last) const;
};

} // namespace durative
