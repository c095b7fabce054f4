#pragma once

#include "core/face/head/sculpt/part.h"

namespace durative::sculpt {

/// The origin must lie inside it.
std::vector<Triangle> convexHull(const std::vector<Vec>& points);

} // namespace durative::sculpt
