#pragma once

#include "core/face/avatar/gltf_file.h"
#include "core/face/rig/avatar.h"

#include <glm/mat3x2.hpp>

namespace durative {

/// A glTF material, split into what is drawn with and what goes into the vertices.
struct Finish {
    Material material;
    Surface surface{.color = glm::vec3(1)};
    float opacity = 1;
    bool usesVertexColors = true;
    int uvSet = 0;
    glm::mat3x2 uvTransform{1};
};

/// One for each of the file's materials. The images that they use go into the avatar, or a warning does.
std::vector<Finish> readFinishes(const GltfFile& file, Avatar& avatar);

} // namespace durative
