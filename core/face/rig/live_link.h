#pragma once

#include "core/face/pose/pose.h"

#include <cstdint>
#include <string>

namespace durative {

/// ARKit's 52 blend shapes, then the yaw, pitch and roll of the head, the left eye and the right eye.
inline constexpr std::size_t liveLinkCount = 61;
inline constexpr std::size_t arkitShapeCount = 52;

/// In the order of Live Link Face's packets, spelt as ARKit does: `eyeBlinkLeft`.
const std::array<std::string, liveLinkCount>& liveLinkNames();

/// In that order, with speech. Angles are in radians: yaw is towards the face's own right, the head's pitch upwards,
/// an eye's pitch downwards, and roll towards the right shoulder.
std::array<float, liveLinkCount> liveLinkValues(const Pose& pose);

/// The first line of Live Link Face's CSV, with its line feed.
std::string liveLinkHeader();

/// The line of a frame, counted from 0, at `rate` frames a second, which must be positive.
std::string liveLinkRow(const Pose& pose, std::int64_t frame, double rate);

} // namespace durative
