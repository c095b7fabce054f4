#pragma once

#include "core/face/pose/pose.h"

// Reading a pose's action units, for avatars and for streams.

namespace durative {

/// One action unit's share in a shape.
struct UnitPull {
    int actionUnit = 0;
    Side side = Side::Both;
    double weight = 1;
};

/// The eyes look together, so these units have no sides.
constexpr bool isGaze(int actionUnit) {
    return actionUnit >= 61;
}

/// `Side::Both` gives the mean.
inline double unitWeight(const UnitWeights& units, int actionUnit, Side side = Side::Both) {
    const double left = units[channelOf(actionUnit, Side::Left)];
    const double right = units[channelOf(actionUnit, Side::Right)];
    return side == Side::Left ? left : side == Side::Right ? right : (left + right) / 2;
}

/// A raised lid must still close.
inline UnitWeights withLidsClosing(UnitWeights units) {
    for (const Side side : {Side::Left, Side::Right})
        units[channelOf(5, side)] *= 1 - units[channelOf(43, side)];
    return units;
}

} // namespace durative
