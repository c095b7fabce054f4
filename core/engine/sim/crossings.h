#pragma once

#include "core/engine/sim/stimuli.h"

#include <numeric>

namespace durative {

/// Halving a span that could hide something stops at this width. Events and corners are always looked at.
inline constexpr Micros finestLook = 250;

/// Finds where a curve passes a level after `first`, up to and including `last`, in time order. The curve has `levelAt`
/// and `enclosure`, as a `Leg` has; `isBeyond(level)` tells the two sides apart, and `cross(time)` gets each first
/// microsecond on another side, and says whether to go on.
template <class Curve, class IsBeyond, class Cross>
void findCrossings(const Curve& curve, Micros first, Micros last, IsBeyond isBeyond, Cross cross) {
    const auto halve = [&](const auto& again, Micros from, Micros to, bool fromBeyond, bool toBeyond) -> bool {
        if (fromBeyond == toBeyond) {
            if (to - from <= finestLook)
                return true;
            if (const Interval levels = curve.enclosure(from, to); isBeyond(levels.low) == isBeyond(levels.high))
                return true;
        } else if (to - from == 1) {
            return cross(to);
        }
        const Micros middle = std::midpoint(from, to);
        const bool middleBeyond = isBeyond(curve.levelAt(middle));
        return again(again, from, middle, fromBeyond, middleBeyond) && again(again, middle, to, middleBeyond, toBeyond);
    };
    halve(halve, first, last, isBeyond(curve.levelAt(first)), isBeyond(curve.levelAt(last)));
}

} // namespace durative
