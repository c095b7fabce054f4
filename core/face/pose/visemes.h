#pragma once

#include "core/face/pose/pose.h"

namespace durative {

/// From 0 to 1: how much what is being said needs the lips together.
double lipsClosing(const Pose& pose);

/// The pose's units as they give way to speech: what would open, close or round the mouth yields, and a smile or
/// a frown stays in the corners. For a face that has its own viseme shapes to add.
UnitWeights unitsYieldingToSpeech(const Pose& pose);

/// The same with the visemes added as action units, for a face that has none.
UnitWeights unitsWithSpeech(const Pose& pose);

} // namespace durative
