#pragma once

#include "core/face/pose/pose.h"

#include <span>

namespace durative {

/// By `FocusMode`. They sum to 1.
using ModeShares = std::array<double, 3>;

/// Each mode eases into the next. Without changes, a character is communicative.
ModeShares modeSharesAt(std::span<const FocusChange> changes, Micros time);

Bearing mixedBearing(const std::array<Bearing, 3>& bearings, const ModeShares& shares);

/// Turns the gaze down and aside, and lowers the head.
void addBearing(Pose& pose, const Bearing& bearing);

} // namespace durative
