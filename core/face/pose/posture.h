#pragma once

#include "core/face/pose/pose.h"

#include <cstdint>

namespace durative {

/// Lets feelings bend the body, and turn the head and the eyes; `size` is a factor on that. It also weakens one side of
/// the brows and one of the mouth a little, and leaves the stronger side of each unit as it is.
void addAttitude(Pose& pose, const Emotions& feelings, double size, std::uint32_t seed);

} // namespace durative
