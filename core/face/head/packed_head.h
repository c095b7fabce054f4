#pragma once

#include "core/face/pose/mesh.h"

#include <array>
#include <string>
#include <string_view>

// How a head gets from the program that sculpts it into the library. Both come from one build, so the bytes are
// those of memory.

namespace durative {

/// A surface in all skin tones.
struct TonedSurface {
    /// Linear, at evenly spaced tones from the lightest to the darkest.
    std::array<glm::vec3, 4> colors{};
    float roughness = 1;
    float emission = 0;
    float skin = 0;
};

struct TonedHead {
    std::vector<Vertex> vertices;
    std::vector<TonedSurface> surfaces;
    std::vector<std::uint32_t> indices;
    std::vector<MorphTarget> targets;
};

std::string packHead(const TonedHead& head);

/// The bytes must come from `packHead`.
Mesh unpackHead(std::string_view bytes, double skinTone);

} // namespace durative
