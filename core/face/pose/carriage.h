#pragma once

#include "core/face/pose/pose.h"

#include <span>

namespace durative {

/// The bearing at a time, easing from each mode into the next. Without changes it is that of a character with no focus.
Bearing bearingAt(const std::array<Bearing, 3>& bearings, std::span<const FocusChange> changes, Micros time);

/// Turns the gaze down and aside, and lowers the head.
void addBearing(Pose& pose, const Bearing& bearing);

} // namespace durative
