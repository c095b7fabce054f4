#pragma once

#include "core/face/pose.h"

namespace durative {

/// Adds blinks, glances, breathing and a slight sway, as a function of the time alone.
/// `engagement`, from 0 to 1, is how strongly an expression shows: an engaged face keeps its eyes on the viewer.
void addIdleMotion(Pose& pose, double seconds, double engagement);

} // namespace durative
