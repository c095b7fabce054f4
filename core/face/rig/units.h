#pragma once

#include "core/face/pose/pose.h"

#include <glm/ext/vector_double2.hpp>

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

/// From -1 to 1: towards the face's own left, and downwards.
inline glm::dvec2 gazeOf(const Pose& pose) {
    return {unitWeight(pose.units, 61) - unitWeight(pose.units, 62),
            unitWeight(pose.units, 64) - unitWeight(pose.units, 63)};
}

/// A raised lid must still close.
inline UnitWeights withLidsClosing(UnitWeights units) {
    for (const Side side : {Side::Left, Side::Right})
        units[channelOf(5, side)] *= 1 - units[channelOf(43, side)];
    return units;
}

} // namespace durative
