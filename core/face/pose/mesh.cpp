#include "core/face/pose/mesh.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace durative {

void blend(const Mesh& mesh, std::span<const float> weights, std::span<Vertex> out) {
    constexpr float invisible = 1e-4F;
    std::ranges::copy(mesh.vertices, out.begin());
    for (std::size_t target = 0; target < weights.size(); ++target) {
        const float weight = weights[target];
        if (std::abs(weight) < invisible)
            continue;
        for (const MorphTarget::Delta& delta : mesh.targets[target].deltas) {
            out[delta.vertex].position += weight * delta.change.position;
            out[delta.vertex].normal += weight * delta.change.normal;
        }
    }
}

Attachment attachmentOf(std::array<float, boneCount> shares) {
    Attachment kept;
    for (std::size_t i = 0; i < kept.bones.size(); ++i) {
        const auto strongest = std::ranges::max_element(shares);
        kept.bones[i] = static_cast<std::uint8_t>(*strongest > 0 ? strongest - shares.begin() : 0);
        kept.shares[i] = std::max(std::exchange(*strongest, 0.0F), 0.0F);
    }
    const float sum = std::accumulate(kept.shares.begin(), kept.shares.end(), 0.0F);
    for (float& share : kept.shares)
        share /= sum;
    return std::isnormal(sum) ? kept : Attachment();
}

void carry(const Mesh& mesh, const PosedBones& bones, std::span<Vertex> vertices) {
    std::array<glm::mat3, boneCount> turns{};
    std::ranges::transform(bones.turns, turns.begin(), [](const glm::quat& turn) { return glm::mat3_cast(turn); });
    for (std::size_t i = 0; i < mesh.attachments.size(); ++i) {
        const auto& [carriers, shares] = mesh.attachments[i];
        Vertex sum{glm::vec3(0), glm::vec3(0)};
        for (std::size_t k = 0; k < shares.size() && shares[k] > 0; ++k) {
            sum.position += shares[k] * (turns[carriers[k]] * vertices[i].position + bones.shifts[carriers[k]]);
            sum.normal += shares[k] * (turns[carriers[k]] * vertices[i].normal);
        }
        vertices[i] = sum;
    }
}

} // namespace durative
