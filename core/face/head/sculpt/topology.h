#pragma once

#include "core/face/head/sculpt/field.h"
#include "core/face/head/sculpt/part.h"

namespace durative::sculpt {

struct SkinPoint {
    Vec position{};
    /// The point of the outer skin that it moves with.
    Vec anchor{};
    /// How many loops it lies inside an opening; 0 on the outside.
    int depth = 0;
};

struct SkinMesh {
    std::vector<SkinPoint> points;
    std::vector<Triangle> triangles;
};

/// Loops round the eyes and the mouth, which turn inwards as the rims of the lids and the bag of the mouth, and
/// scattered points everywhere else.
SkinMesh meshSkin(const Field& skull);

} // namespace durative::sculpt
