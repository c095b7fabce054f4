#pragma once

#include "core/face/pose.h"

namespace durative {

UnitWeights weightsOf(const std::vector<ExpressionUnit>& units);

/// An expression held at a strength, or as its emotion's resting face.
Pose poseOf(const Expression& expression, bool resting, double strength);

} // namespace durative
