#pragma once

#include "core/face/avatar/gltf_geometry.h"

// What VRM 0.x and 1.0 add to glTF.

namespace durative {

/// Such an avatar faces -Z.
bool isVrm0(const tinygltf::Model& model);

/// The node of a humanoid bone, unchecked; -1 where none is declared.
int vrmBone(const tinygltf::Model& model, const std::string& name);

/// How far the eyes' bones may turn, in degrees.
struct GazeRanges {
    float inwards = 28;
    float outwards = 28;
    float up = 20;
    float down = 20;
};

/// All are 0 where the file moves its eyes by expressions.
GazeRanges gazeRangesOf(const tinygltf::Model& model);

/// Adds a shape for each expression, and a warning for binds that move nothing.
void addVrmExpressions(Avatar& avatar, const tinygltf::Model& model, const std::vector<TargetRange>& targetsOfNodes);

} // namespace durative
