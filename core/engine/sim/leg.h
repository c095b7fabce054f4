#pragma once

#include "core/engine/sim/stimuli.h"

namespace durative {

/// A part of one dimension's curve with no event or corner in it, from one microsecond to another, both included.
struct Leg {
    const Stimuli& stimuli;
    const Network::Node& dimension;
    double rest = 0;
    Micros from = 0;
    Micros to = 0;

    [[nodiscard]] double levelAt(Micros time) const { return limited(stimuli.sum(time)); }

    /// The level stays in this between two times of the leg. It narrows to the true range as they draw together.
    [[nodiscard]] Interval enclosure(Micros first, Micros last) const {
        const Interval sums = stimuli.enclosure(first, last);
        return {limited(sums.low), limited(sums.high)};
    }

private:
    [[nodiscard]] double limited(double sum) const { return std::clamp(rest + sum, dimension.min, dimension.max); }
};

} // namespace durative
