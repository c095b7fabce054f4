#pragma once

#include "core/face/pose/skeleton.h"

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

/// The bones that carry a vertex, the strongest first. Their shares sum to 1.
struct Attachment {
    std::array<std::uint8_t, 4> bones{};
    std::array<float, 4> shares{1};
};

/// Keeps the four strongest. Without any share, the hips carry it.
Attachment attachmentOf(std::array<float, boneCount> shares);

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
    Skeleton skeleton;
    /// One for each vertex, or none for a mesh that has no bones yet.
    std::vector<Attachment> attachments;
};

/// Writes the morphed vertices to `out`, which has room for all of them. Normals are left unnormalised.
void blend(const Mesh& mesh, std::span<const float> weights, std::span<Vertex> out);

/// Moves the mesh's vertices, morphed or not, with their bones.
void carry(const Mesh& mesh, const PosedBones& bones, std::span<Vertex> vertices);

} // namespace durative
