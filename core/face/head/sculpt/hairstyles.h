#pragma once

#include "core/face/head/sculpt/maths.h"
#include "core/model/appearance.h"

namespace durative::sculpt {

/// From root to tip. Each point is an azimuth from the front towards the left and an elevation, both in degrees, and a
/// lift off the skull.
using Guide = std::vector<Vec>;

/// Locks spread evenly from the first guide to the last.
struct Fan {
    int locks = 0;
    double halfWidth = 0;
    std::vector<Guide> guides;
    /// The share of its length that a lock may lack.
    double ragged = 0;
    /// As a share of the width.
    double thickness = 0.45;
};

struct Hairstyle {
    /// Azimuths from 0 to 180, each with the elevation at which hair begins.
    std::vector<glm::dvec2> hairline;
    /// How thick the hair under the locks is.
    double bulk = 0;
    /// Whether locks fall straight down below elevation 0, instead of following the skull.
    bool hangs = false;
    std::vector<Fan> fans;
};

Hairstyle hairstyleOf(Hair hair);

} // namespace durative::sculpt
