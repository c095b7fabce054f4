#pragma once

#include "core/face/pose/body.h"
#include "core/model/facs.h"

#include <array>
#include <cstddef>
#include <string_view>

namespace durative {

/// A weight from 0 to 1 for the left and the right of each action unit.
using UnitWeights = std::array<double, 2 * actionUnits.size()>;

/// The place in `UnitWeights` of a known action unit. `Side::Both` gives the left.
constexpr std::size_t channelOf(int actionUnit, Side side) {
    return 2 * actionUnitIndex(actionUnit).value() + (side == Side::Right ? 1 : 0);
}

/// Calls `visit(channel, unit)` for each side that a unit moves.
template <class Visit>
void forEachChannel(const std::vector<ExpressionUnit>& units, Visit&& visit) {
    for (const ExpressionUnit& unit : units)
        for (const Side side : {Side::Left, Side::Right})
            if (unit.side == Side::Both || unit.side == side)
                visit(channelOf(unit.actionUnit, side), unit);
}

/// By `visemeNames`.
using VisemeWeights = std::array<double, visemeNames.size()>;

/// By `builtInExpressions`, from 0 to 1.
using Emotions = std::array<double, 6>;

struct Pose {
    /// Without speech: see `unitsWithSpeech`.
    UnitWeights units{};
    /// They sum to 1 at the most.
    VisemeWeights visemes{};
    /// How far each of `builtInExpressions` shows, for avatars that have emotions and no action units.
    Emotions emotions{};
    /// Of the head, in radians: towards its own left, downwards, and towards its own right shoulder.
    double yaw = 0;
    double pitch = 0;
    double roll = 0;
    /// From -1, breathed out, to 1.
    double breath = 0;
    Body body;

    bool operator==(const Pose&) const = default;
};

/// Two pulls on one muscle: never past 1, and each still counts.
constexpr double combined(double one, double other) {
    return one + other - one * other;
}

/// Gives one of several weights a share of the whole, which all give up in proportion.
template <class Choice, std::size_t count>
constexpr void takeOver(std::array<double, count>& weights, Choice chosen, double share) {
    for (double& weight : weights)
        weight *= 1 - share;
    weights.at(static_cast<std::size_t>(chosen)) += share;
}

/// On both sides. A weight below 0 does nothing.
constexpr void pullUnit(Pose& pose, int actionUnit, double weight) {
    for (const Side side : {Side::Left, Side::Right}) {
        double& unit = pose.units[channelOf(actionUnit, side)];
        unit = combined(unit, std::clamp(weight, 0.0, 1.0));
    }
}

/// From 0 to 1 as `progress` does, with no kink at either end.
constexpr double eased(double progress) {
    const double x = std::clamp(progress, 0.0, 1.0);
    return x * x * (3 - 2 * x);
}

} // namespace durative
