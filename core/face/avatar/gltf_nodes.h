#pragma once

#include "core/face/avatar/gltf_file.h"
#include "core/face/pose/skeleton.h"

#include <glm/mat4x4.hpp>

#include <optional>

namespace durative {

/// The nodes in their rest pose, turned so that the face looks along +Z.
struct NodeTree {
    struct Node {
        glm::mat4 world{1};
        /// The nearest humanoid bone at or above it.
        std::size_t bone = HipsBone;
        /// Which eye it turns with: 0 for the left, and 1 for the right.
        std::optional<std::size_t> eye;
    };

    std::vector<Node> nodes;
    /// The nodes of the scene that is shown.
    std::vector<int> shown;
    /// By bone, and by eye. -1 where there is none.
    std::array<int, boneCount> boneNodes{};
    std::array<int, 2> eyeNodes{};

    [[nodiscard]] Skeleton skeleton() const;
};

NodeTree readNodeTree(const tinygltf::Model& model);

/// From the node's own space to its parent's.
glm::mat4 localTransform(const tinygltf::Node& node);

} // namespace durative
