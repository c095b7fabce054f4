#pragma once

#include "core/face/pose/pose.h"

namespace durative {

/// An expression held at a strength, or as its emotion's resting face.
Pose poseOf(const Expression& expression, bool resting, double strength);

/// How much AU15 hides the resting smile of the built-in head.
inline constexpr double mouthLevelling = 0.25;

/// For drawing that head without its smile, and never for export. It gives way to AU12, so that a smile which is asked
/// for keeps its size.
Pose withLevelMouth(Pose pose);

} // namespace durative
