#pragma once

#include "core/face/pose/pose.h"

#include <vector>

namespace durative {

/// Whose names the shapes of a face go by.
enum class FaceNames { Vrm0, Vrm1, Arkit };

/// By `FaceNames`.
inline constexpr std::array<std::string_view, 3> faceNamesWords{"vrm0", "vrm1", "arkit"};

struct ShapeWeight {
    /// It lasts as long as the program, and a zero byte follows it.
    std::string_view name;
    float weight = 0;
};

/// Every shape of that naming, from 0 to 1. VRM's are driven as they would be in an avatar that has only its presets.
std::vector<ShapeWeight> shapeWeights(const Pose& pose, FaceNames names);

} // namespace durative
