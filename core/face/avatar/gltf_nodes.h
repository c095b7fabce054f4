#pragma once

#include "core/face/avatar/gltf_file.h"

#include <glm/mat4x4.hpp>

#include <optional>

namespace durative {

/// The nodes in their rest pose, turned so that the face looks along +Z.
struct Skeleton {
    struct Node {
        glm::mat4 world{1};
        bool inHead = false;
        /// The centre of the eye that it turns with.
        std::optional<glm::vec3> eye;
    };

    std::vector<Node> nodes;
    /// The nodes of the scene that is shown.
    std::vector<int> shown;
    /// Only where there is a head bone.
    std::optional<glm::vec3> headPivot;
    /// How far the eyes' bones turn to the side.
    float gazeRadians = 0;
};

Skeleton readSkeleton(const tinygltf::Model& model);

} // namespace durative
