#include "core/face/rig/framing.h"

#include <glm/common.hpp>

#include <algorithm>
#include <limits>

namespace durative {
namespace {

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
    constexpr float crown = 0.122F;
    constexpr float width = 0.22F;
    constexpr float depth = 0.4F;
    constexpr float leastScale = 1e-6F;
    const glm::vec3 scales = box.size() / glm::vec3(width, height, depth);
    Framing framing{.scale = std::max({scales.x, scales.y, scales.z, leastScale})};
    framing.centre = (box.low + box.high) / 2.0F - glm::vec3(0, (crown - height / 2) * framing.scale, 0);
    framing.pivot = framing.centre + framing.pivot * framing.scale;
    return framing;
}

} // namespace

void frameHead(Avatar& avatar, std::optional<glm::vec3> headBone) {
    constexpr float headHeight = 0.215F;
    constexpr float bustHeight = 0.285F;
    const Mesh& mesh = avatar.mesh;
    Bounds head = boundsWhere(mesh, [&](std::size_t i) { return avatar.extras[i].head > 0.5F; });
    if (headBone && !head.empty() && head.high.y > headBone->y) {
        // Long hair and tails may leave the picture.
        const float reach = head.high.y - headBone->y;
        head.low = glm::max(head.low, *headBone - reach * glm::vec3(0.7F, 0.35F, 0.7F));
        head.high = glm::min(head.high, *headBone + reach * glm::vec3(0.7F, 1, 1));
        avatar.framing = framingOf(head, headHeight);
        avatar.framing.pivot = *headBone;
        return;
    }

    const Bounds whole = boundsWhere(mesh, [](std::size_t) { return true; });
    const glm::vec3 size = whole.size();
    constexpr float headsInAFigure = 7;
    if (size.y > 3 * size.z && size.y < 12 * size.z && size.y > 0.8F * size.x) {
        const float chin = whole.high.y - size.y / headsInAFigure;
        head = boundsWhere(mesh, [&](std::size_t i) { return mesh.vertices[i].position.y >= chin; });
        head.low.y = chin;
        avatar.framing = framingOf(head, headHeight);
    } else {
        avatar.framing = framingOf(whole, bustHeight);
    }
    findHeadByHeight(avatar);
}

void findHeadByHeight(Avatar& avatar) {
    for (std::size_t i = 0; i < avatar.extras.size(); ++i) {
        const glm::vec3 at = (avatar.mesh.vertices[i].position - avatar.framing.centre) / avatar.framing.scale;
        // The chin hangs as low as the collar, so what is forward counts as head too.
        avatar.extras[i].head = glm::smoothstep(-0.125F, -0.085F, at.y + 0.5F * std::max(at.z - 0.04F, 0.0F));
    }
}

} // namespace durative
