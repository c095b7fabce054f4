#include "core/face/rig/framing.h"

#include <glm/common.hpp>

#include <algorithm>
#include <limits>

namespace durative {
namespace {

/// In metres: the top of the built-in head.
constexpr float crown = 0.122F;

struct Bounds {
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] glm::vec3 size() const { return high - low; }
};

template <class Test>
Bounds boundsWhere(const Mesh& mesh, const Test& counts) {
    Bounds bounds;
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i)
        if (counts(i))
            bounds = {glm::min(bounds.low, mesh.vertices[i].position),
                      glm::max(bounds.high, mesh.vertices[i].position)};
    return bounds;
}

/// Fits the box into that part of the built-in head's picture which is `height` tall and ends at its crown.
Framing framingOf(const Bounds& box, float height) {
    constexpr float width = 0.22F;
    constexpr float depth = 0.4F;
    constexpr float leastScale = 1e-6F;
    const glm::vec3 scales = box.size() / glm::vec3(width, height, depth);
    Framing framing{.scale = std::max({scales.x, scales.y, scales.z, leastScale})};
    framing.centre = (box.low + box.high) / 2.0F - glm::vec3(0, (crown - height / 2) * framing.scale, 0);
    return framing;
}

/// Whether it is clearly wider at its foot than in its upper half.
bool hasShoulders(const Mesh& mesh, const Bounds& whole) {
    const auto widthBetween = [&](float from, float to) {
        const Bounds band = boundsWhere(mesh, [&](std::size_t i) {
            const float height = mesh.vertices[i].position.y - whole.low.y;
            return height >= from * whole.size().y && height <= to * whole.size().y;
        });
        return band.empty() ? 0 : band.size().x;
    };
    return widthBetween(0, 0.2F) > 1.1F * widthBetween(0.5F, 1);
}

/// Takes the neck to be where the framing puts the built-in one. Without a body, all of the mesh is the head.
void addHeadBone(Avatar& avatar, bool hasBody) {
    Mesh& mesh = avatar.mesh;
    const auto& [centre, scale, leastWidth, following] = avatar.framing;
    mesh.skeleton = {};
    mesh.skeleton.joints[HeadBone] = centre + scale * glm::vec3(0, -0.07F, -0.01F);
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        const glm::vec3 at = (mesh.vertices[i].position - centre) / scale;
        // The chin hangs as low as the collar, so what is forward counts as head too.
        const float head = hasBody ? glm::smoothstep(-0.125F, -0.085F, at.y + 0.5F * std::max(at.z - 0.04F, 0.0F)) : 1;
        mesh.attachments[i] = attachmentOf({1 - head, 0, 0, 0, head});
    }
}

} // namespace

void frameHead(Avatar& avatar) {
    constexpr float headHeight = 0.215F;
    constexpr float headAloneHeight = 0.245F;
    constexpr float bustHeight = 0.285F;
    const Mesh& mesh = avatar.mesh;
    const std::optional<glm::vec3> headBone = mesh.skeleton.joints[HeadBone];
    Bounds head = boundsWhere(mesh, [&](std::size_t i) { return mesh.attachments[i].bones[0] == HeadBone; });
    if (headBone && !head.empty() && head.high.y > headBone->y) {
        // Long hair and tails may leave the picture.
        const float reach = head.high.y - headBone->y;
        head.low = glm::max(head.low, *headBone - reach * glm::vec3(0.7F, 0.35F, 0.7F));
        head.high = glm::min(head.high, *headBone + reach * glm::vec3(0.7F, 1, 1));
        avatar.framing = framingOf(head, headHeight);
        return;
    }

    const Bounds whole = boundsWhere(mesh, [](std::size_t) { return true; });
    const glm::vec3 size = whole.size();
    constexpr float headsInAFigure = 7;
    const bool stands = size.y > 3 * size.z && size.y < 12 * size.z && size.y > 0.8F * size.x;
    const bool isBust = !stands && hasShoulders(mesh, whole);
    if (stands) {
        const float chin = whole.high.y - size.y / headsInAFigure;
        head = boundsWhere(mesh, [&](std::size_t i) { return mesh.vertices[i].position.y >= chin; });
        head.low.y = chin;
        avatar.framing = framingOf(head, headHeight);
    } else {
        avatar.framing = framingOf(whole, isBust ? bustHeight : headAloneHeight);
    }
    addHeadBone(avatar, stands || isBust);
}

void frameBody(Avatar& avatar) {
    constexpr float height = 0.282F;
    const Skeleton& skeleton = avatar.mesh.skeleton;
    if (!skeleton.hasArms())
        return;
    Framing& framing = avatar.framing;
    const float top = framing.centre.y + crown * framing.scale;
    const float tall = top - skeleton.joints[UpperArmBone]->y + 1.33F * skeleton.armLength();
    const float wide = 1.5F * glm::distance(*skeleton.joints[UpperArmBone], *skeleton.joints[rightBone(UpperArmBone)]) +
                       0.8F * skeleton.armLength();
    framing.scale = std::max(framing.scale, tall / height);
    framing.centre.y = top - crown * framing.scale;
    framing.leastWidth = std::max(framing.leastWidth, wide / framing.scale);
    framing.following = 0;
}

void measureChest(Mesh& mesh) {
    Skeleton& skeleton = mesh.skeleton;
    if (!skeleton.hasArms())
        return;
    const glm::vec3 left = *skeleton.joints[UpperArmBone];
    const glm::vec3 right = *skeleton.joints[rightBone(UpperArmBone)];
    const float length = skeleton.armLength();
    const Bounds chest = boundsWhere(mesh, [&](std::size_t i) {
        const glm::vec3 p = mesh.vertices[i].position;
        return mesh.attachments[i].bones[0] <= ChestBone && p.y < left.y && p.y > left.y - 0.6F * length;
    });
    const float middle = (left.z + right.z) / 2;
    skeleton.front = std::clamp(chest.high.z, middle + 0.1F * length, middle + 0.45F * length);
}

} // namespace durative
