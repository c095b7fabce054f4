#pragma once

#include "core/face/pose/mesh.h"

#include <glm/vec2.hpp>

#include <optional>

namespace durative {

/// What an avatar's vertex has besides its `Surface`.
struct VertexExtra {
    /// From the top left of the texture.
    glm::vec2 uv{0};
    float opacity = 1;
    /// How much of the head's turn it follows, from 0 to 1.
    float head = 0;
};

struct Material {
    enum class Alpha { Opaque, Mask, Blend };
    enum class Wrap { Repeat, Clamp, Mirror };

    /// In `Avatar::images`. It multiplies the colour and opacity of the vertices.
    std::optional<std::size_t> image;
    std::array<Wrap, 2> wrap{};
    bool pixelated = false;
    Alpha alpha = Alpha::Opaque;
    /// For `Mask`: what is less opaque is not drawn.
    float cutoff = 0.5F;
    /// For `Blend`: the lowest is drawn first.
    int layer = 0;
    bool doubleSided = false;
    bool unlit = false;

    bool operator==(const Material&) const = default;
};

/// A run of the mesh's indices.
struct MeshPart {
    Material material;
    std::size_t first = 0;
    std::size_t count = 0;
};

struct EncodedImage {
    std::string name;
    std::string bytes;
};

/// What a binding can drive: every morph target of one name, a VRM expression, or a turn of the eyes' bones.
struct AvatarShape {
    enum class Kind { Morph, Expression, EyeBones };
    /// How a VRM expression holds back others while it shows.
    enum class Override { None, Block, Blend };

    struct Pull {
        /// In the mesh's targets.
        std::size_t target = 0;
        float weight = 1;
    };

    /// Unique in its avatar.
    std::string name;
    /// The name that is matched: a VRM preset's as VRM 1.0 spells it, else the file's own.
    std::string standardName;
    Kind kind = Kind::Morph;
    /// Empty where it moves nothing.
    std::vector<Pull> pulls;
    /// Wholly on above a half, else off.
    bool binary = false;
    Override overBlink = Override::None;
    Override overGaze = Override::None;
    Override overMouth = Override::None;
};

/// Where the head is. The defaults are those of the built-in one.
struct Framing {
    /// What the camera looks at and orbits.
    glm::vec3 centre{0};
    /// How many times larger than the built-in head this one is.
    float scale = 1;
    /// The top of the neck, about which the head turns.
    glm::vec3 pivot{0, -0.07F, -0.01F};
};

/// A face ready to draw, at rest and looking along +Z. Every index in it is in range.
struct Avatar {
    Mesh mesh;
    /// One for each vertex.
    std::vector<VertexExtra> extras;
    /// One for each target: the file's own weight, which stays while no binding drives the target.
    std::vector<float> restWeights;
    /// In the order of drawing.
    std::vector<MeshPart> parts;
    std::vector<EncodedImage> images;
    std::vector<AvatarShape> shapes;
    Framing framing;
    /// What is not shown as the file meant it, in sentences.
    std::vector<std::string> warnings;
};

/// Of a mesh that is placed and sized as the built-in head is.
Avatar avatarOf(Mesh mesh);

/// Gives each name among the mesh's targets a shape, unless it is empty.
void addTargetShapes(Avatar& avatar);

/// Null where there is none.
const AvatarShape* findShape(const Avatar& avatar, std::string_view name);

} // namespace durative
