#pragma once

#include "core/face/head/sculpt/maths.h"

// Places round the left eye and the mouth, as seen from the front. They drive topology, paint and muscles.

namespace durative::sculpt {

inline constexpr double eyeMiddle = 3.3;
inline constexpr double eyeHalfWidth = 1.72;
inline constexpr double mouthLevel = -5.35;
inline constexpr double mouthHalfWidth = 2.1;

struct RingPlace {
    /// Round the opening, from 0 at its left corner. Positive above, and negative below.
    double angle = 0;
    /// From the opening's outline.
    double distance = 0;
};

glm::dvec2 eyeRing(RingPlace place);
glm::dvec2 mouthRing(RingPlace place);

/// How far the edge of a lid is above the line between the corners of the eye.
double lidHeight(double angle);

/// The inverses.
RingPlace placeByEye(glm::dvec2 point);
RingPlace placeByMouth(glm::dvec2 point);

} // namespace durative::sculpt
