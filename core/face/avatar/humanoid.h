#pragma once

#include "core/face/avatar/gltf_file.h"
#include "core/face/pose/skeleton.h"

namespace durative {

/// Nodes of the file, which are in range, or -1.
struct Humanoid {
    std::array<int, boneCount> bones{};
    /// The left, and the right.
    std::array<int, 2> eyes{};
};

/// As VRM declares them, else by the names that Mixamo, Unreal, Blender and others give to joints.
Humanoid findHumanoid(const tinygltf::Model& model);

} // namespace durative
