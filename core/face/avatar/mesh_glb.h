#pragma once

#include "core/face/pose/mesh.h"

namespace durative {

class GlbBuilder;

/// A binary glTF with vertex colours, no textures, and the targets' names in the mesh's `extras.targetNames`. The mesh
/// must have triangles, and every bone.
std::string writeGlb(const Mesh& mesh);

/// Adds a node for each bone, by its number, to a glTF that has no nodes yet. The skeleton must have every bone.
void addBoneNodes(GlbBuilder& glb, const Skeleton& skeleton);

} // namespace durative
