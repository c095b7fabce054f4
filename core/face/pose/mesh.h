#pragma once

#include "core/face/pose/pose.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace durative {

/// In metres, with +Y up and the face looking along +Z.
struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
};

struct Surface {
    /// Linear.
    glm::vec3 color;
    float roughness = 1;
    float emission = 0;
    /// 1 where light should wrap round as it does in skin.
    float skin = 0;
};

struct MorphTarget {
    struct Delta {
        std::uint32_t vertex = 0;
        Vertex change;
    };

    std::string name;
    /// Only the vertices that move.
    std::vector<Delta> deltas;
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<Surface> surfaces;
    std::vector<std::uint32_t> indices;
    std::vector<MorphTarget> targets;
};

/// Writes the morphed vertices to `out`, which has room for all of them. Normals are left unnormalised.
void blend(const Mesh& mesh, std::span<const float> weights, std::span<Vertex> out);

} // namespace durative
