#pragma once

#include "core/engine/sim/stimuli.h"

#include <numeric>

namespace durative {

/// Halving a span that could hide something stops at this width. Events and corners are always looked at.
inline constexpr Micros finestLook = 250;

/// Finds where a curve passes a level. The curve has `levelAt` and `enclosure`, as a `Leg` has; `isBeyond(level)`
/// tells the two sides apart, and `cross(time)` gets each first microsecond on another side, and says whether to go on.
template <class Curve, class IsBeyond, class Cross>
struct CrossingSearch {
    const Curve& curve;
    IsBeyond isBeyond;
    Cross cross;

    /// After `first`, up to and including `last`, in time order.
    void run(Micros first, Micros last) const {
        halve(first, last, isBeyond(curve.levelAt(first)), isBeyond(curve.levelAt(last)));
    }

private:
    bool halve(Micros first, Micros last, bool firstBeyond, bool lastBeyond) const {
        if (firstBeyond == lastBeyond) {
            if (last - first <= finestLook)
                return true;
            if (const Interval levels = curve.enclosure(first, last); isBeyond(levels.low) == isBeyond(levels.high))
                return true;
        } else if (last - first == 1) {
            return cross(last);
        }
        const Micros middle = std::midpoint(first, last);
        const bool middleBeyond = isBeyond(curve.levelAt(middle));
        return halve(first, middle, firstBeyond, middleBeyond) && halve(middle, last, middleBeyond, lastBeyond);
    }
};

template <class Curve, class IsBeyond, class Cross>
void findCrossings(const Curve& curve, Micros first, Micros last, IsBeyond isBeyond, Cross cross) {
    CrossingSearch<Curve, IsBeyond, Cross>{curve, isBeyond, cross}.run(first, last);
}

} // namespace durative
