#pragma once

#include "core/face/avatar/gltf_nodes.h"
#include "core/face/rig/avatar.h"

namespace durative {

struct EyeVertex {
    std::uint32_t vertex = 0;
    /// As in `NodeTree::Node`.
    std::size_t eye = 0;
    /// How much of the eye's turn it follows.
    float share = 0;
};

/// Where the targets of one node's mesh are among the avatar's.
struct TargetRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

struct Geometry {
    Avatar avatar;
    std::vector<TargetRange> targetsOfNodes;
    std::vector<EyeVertex> eyes;
};

/// Every triangle of the scene as one mesh, with the nodes' transforms and the skins' rest pose applied.
/// The avatar is still without shapes and framing.
Geometry readGeometry(const GltfFile& file, const NodeTree& tree, const Progress& progress);

} // namespace durative
