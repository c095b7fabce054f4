#include "core/face/pose/mesh.h"

#include <algorithm>
#include <cmath>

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

} // namespace durative
