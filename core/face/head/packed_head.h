#pragma once

#include "core/face/pose/mesh.h"
#include "core/model/appearance.h"

#include <array>
#include <string>
#include <string_view>

// How a head gets from the program that sculpts it into the library. Both come from one build, so the bytes are
// those of memory.

namespace durative {

/// Which of an author's colours a surface takes.
enum class Dye : std::uint8_t { None, Hair, Eyes, Clothes };

/// A surface in all its variants.
struct TonedSurface {
    /// Linear, at evenly spaced tones from the lightest to the darkest.
    std::array<glm::vec3, 4> colors{};
    float roughness = 1;
    float emission = 0;
    float skin = 0;
    /// The share of each colour that full shadow leaves, and by `Hair`, how deep in shadow it is.
    glm::vec3 shadow{1};
    std::array<float, hairNames.size()> hidden{};
    /// How much of it the dye covers, and a factor on the dye's colour.
    float dyed = 0;
    float lightness = 1;
    /// `None` for what is always there.
    Hair onlyWith = Hair::None;
    Dye dye = Dye::None;
    bool isJewellery = false;
    std::uint16_t padding = 0;
};

/// One look, with every style of hair, and with the targets `age` and `build`.
struct TonedHead {
    /// Without surfaces.
    Mesh mesh;
    std::vector<TonedSurface> surfaces;
};

/// It must have fewer than 65,536 vertices.
std::string packHead(const TonedHead& head);

/// The bytes must come from `packHead`.
TonedHead unpackHead(std::string_view bytes);

} // namespace durative
