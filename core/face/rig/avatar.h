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
};

struct Texture {
    enum class Wrap { Repeat, Clamp, Mirror };

    /// In `Avatar::images`.
    std::size_t image = 0;
    std::array<Wrap, 2> wrap{};
    bool pixelated = false;

    auto operator<=>(const Texture&) const = default; // NOLINT(modernize-use-nullptr): its 0 is no pointer
};

/// VRM's shading in two tones. Its colours are linear.
struct Toon {
    glm::vec3 shade{1};
    std::optional<Texture> shadeTexture;
    /// The cosines of the light's angle between which the shade gives way to the colour.
    glm::vec2 ramp{-0.1F, 0.1F};
    glm::vec3 rim{0};
    float rimPower = 5;
    float rimLift = 0;

    bool operator==(const Toon&) const = default;
};

/// All its textures share the vertices' one set of coordinates.
struct Material {
    enum class Alpha { Opaque, Mask, Blend };

    /// It multiplies the colour and opacity of the vertices.
    std::optional<Texture> colorTexture;
    glm::vec3 emission{0};
    std::optional<Texture> emissionTexture;
    std::optional<Texture> normalTexture;
    float normalScale = 1;
    std::optional<Toon> toon;
    Alpha alpha = Alpha::Opaque;
    /// For `Mask`: what is less opaque is not drawn.
    float cutoff = 0.5F;
    /// For `Blend`: the lowest is drawn first.
    int layer = 0;
    bool doubleSided = false;
    bool unlit = false;
    /// Its triangles are so small that it can be lit at their corners. It then has none of the above.
    bool isFine = false;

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
    /// Empty where it could not be fetched, which a warning has said.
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

/// What a picture shows. The defaults are those of the built-in head's portrait.
struct Framing {
    /// What the camera looks at and orbits.
    glm::vec3 centre{0};
    /// How many times more than that portrait it takes in.
    float scale = 1;
    /// Of the picture, in metres at a scale of 1.
    float leastWidth = 0.235F;
    /// How much of the head's way the camera goes with it.
    float following = 0.75F;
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

/// Of a mesh that has its bones, and is placed and sized as the built-in figure is.
Avatar avatarOf(Mesh mesh);

/// Gives each name among the mesh's targets a shape, unless it is empty.
void addTargetShapes(Avatar& avatar);

} // namespace durative
