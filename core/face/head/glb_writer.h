#pragma once

#include "core/face/pose/mesh.h"

#include <glm/gtc/quaternion.hpp>

#include <string>
#include <vector>

namespace durative {

struct MeshAnimation {
    /// Frames a second.
    double rate = 30;
    /// For each frame, a weight for each of the mesh's targets.
    std::vector<std::vector<float>> weights;
    /// The rotation in each frame, or none at all. It turns the whole mesh about the top of the neck.
    std::vector<glm::quat> turns;
};

/// A binary glTF with vertex colours, no textures, and the targets' names in the mesh's `extras.targetNames`.
/// Throws `std::invalid_argument` for a mesh without triangles, or an animation that does not fit the mesh.
std::string writeGlb(const Mesh& mesh, const MeshAnimation* animation = nullptr);

} // namespace durative
