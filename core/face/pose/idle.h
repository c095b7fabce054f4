#pragma once

#include "core/face/pose/pose.h"

#include <cstdint>

namespace durative {

/// Adds blinks, glances, breathing and a slight sway, as a function of the time and the seed alone.
/// `engagement`, from 0 to 1, is how strongly an expression shows: an engaged face keeps its eyes on the viewer.
void addIdleMotion(Pose& pose, double seconds, double engagement, std::uint32_t seed);

} // namespace durative
