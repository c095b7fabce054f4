#pragma once

#include "core/face/avatar/gltf_geometry.h"

namespace durative {

/// A target that stands for a turn of the eyes' bones.
struct EyeTurn {
    std::size_t target = 0;
    /// For the left eye and the right: radians about each of the figure's axes.
    std::array<glm::vec3, 2> angles{};
};

/// An avatar, with the places of its parts in its file.
struct AvatarSource : Geometry {
    NodeTree tree;
    std::vector<EyeTurn> eyeTurns;
};

AvatarSource readAvatarSource(const GltfFile& file, const Progress& progress);

} // namespace durative
