#include "core/face/head/built_in_figure.h"

#include "core/base/embedded.h"
#include "core/face/head/packed_head.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include <charconv>

namespace durative {

/// By `Look`.
EmbeddedFiles embeddedHeads();

namespace {

/// A colour in place of the look's own, and how much of that it covers.
struct Coat {
    glm::vec3 color{0};
    float cover = 0;
};

Coat coatOf(const std::string& code) {
    unsigned rgb = 0;
    if (code.empty() || std::from_chars(code.data() + 1, code.data() + code.size(), rgb, 16).ec != std::errc())
        return {};
    return {glm::pow(glm::vec3(rgb >> 16U, (rgb >> 8U) & 255U, rgb & 255U) / 255.0F, glm::vec3(2.2F)), 1};
}

/// By `Dye`. Hair that has no colour of its own goes grey with age.
std::array<Coat, 4> coatsOf(const Likeness& likeness) {
    const Coat grey{glm::vec3(0.52F),
                    static_cast<float>((isAnimal(likeness.look) ? 0.3 : 1) * std::pow(likeness.age, 2.5))};
    return {Coat(), likeness.hairColor.empty() ? grey : coatOf(likeness.hairColor), coatOf(likeness.eyeColor),
            coatOf(likeness.clothesColor)};
}

glm::vec3 inTone(const TonedSurface& surface, double tone) {
    const double place = (tone > 0 ? std::min(tone, 1.0) : 0) * static_cast<double>(surface.colors.size() - 1);
    const std::size_t lighter = std::min(static_cast<std::size_t>(place), surface.colors.size() - 2);
    // Square roots are close to what the eye sees, so equal steps of tone look equal.
    const glm::vec3 root = glm::mix(glm::sqrt(surface.colors[lighter]), glm::sqrt(surface.colors[lighter + 1]),
                                    static_cast<float>(place - static_cast<double>(lighter)));
    return root * root;
}

/// Builds a target into the shape, and takes it out of the list.
void settleTarget(TonedHead& head, std::string_view name, double weight) {
    const auto target = std::ranges::find(head.mesh.targets, name, &MorphTarget::name);
    for (const auto& [vertex, change] : target->deltas) {
        Vertex& rest = head.mesh.vertices[vertex];
        rest = {rest.position + static_cast<float>(weight) * change.position,
                glm::normalize(rest.normal + static_cast<float>(weight) * change.normal)};
    }
    head.mesh.targets.erase(target);
}

/// Below the head, which has a target for this.
void widenBody(Mesh& mesh, double build) {
    const auto widen = [build](glm::vec3& p, float share) {
        const float belly = glm::smoothstep(-0.18F, -0.36F, p.y) * glm::smoothstep(0.17F, 0.1F, std::abs(p.x));
        p *= 1.0F + share * static_cast<float>(build) * glm::vec3(0.11F + 0.07F * belly, 0, 0.14F + 0.2F * belly);
    };
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        const auto& [bones, shares] = mesh.attachments[i];
        const std::size_t head = std::ranges::find(bones, HeadBone) - bones.begin();
        widen(mesh.vertices[i].position, head < bones.size() ? 1 - shares[head] : 1);
    }
    for (std::size_t bone = ShoulderBone; bone < boneCount; ++bone)
        widen(*mesh.skeleton.joints[bone], 1);
}

} // namespace

Mesh builtInFigure(const Likeness& likeness) {
    TonedHead all = unpackHead(embeddedHeads()[static_cast<std::size_t>(likeness.look)].bytes);
    settleTarget(all, "age", likeness.age);
    settleTarget(all, "build", likeness.build);
    widenBody(all.mesh, likeness.build);

    const Hair hair = isAnimal(likeness.look) ? Hair::None : likeness.hair.value_or(ownHair(likeness.look));
    const std::array<Coat, 4> coats = coatsOf(likeness);
    Mesh mesh{.targets = std::move(all.mesh.targets), .skeleton = all.mesh.skeleton};
    std::vector<std::optional<std::uint32_t>> places(all.surfaces.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        const TonedSurface& toned = all.surfaces[i];
        if ((toned.onlyWith != Hair::None && toned.onlyWith != hair) || (toned.isJewellery && !likeness.jewellery))
            continue;
        places[i] = static_cast<std::uint32_t>(mesh.vertices.size());
        const Coat& coat = coats.at(static_cast<std::size_t>(toned.dye));
        const glm::vec3 color = glm::mix(inTone(toned, likeness.skin.value_or(ownSkinTone(likeness.look))),
                                         coat.color * toned.lightness, coat.cover * toned.dyed);
        const glm::vec3 light = glm::mix(glm::vec3(1), toned.shadow, toned.hidden.at(static_cast<std::size_t>(hair)));
        mesh.surfaces.push_back({glm::min(color * light, 1.0F), toned.roughness, toned.emission, toned.skin});
        mesh.vertices.push_back(all.mesh.vertices[i]);
        mesh.attachments.push_back(all.mesh.attachments[i]);
    }
    for (const std::uint32_t corner : all.mesh.indices)
        if (places[corner])
            mesh.indices.push_back(*places[corner]);
    for (MorphTarget& target : mesh.targets)
        for (MorphTarget::Delta& delta : target.deltas)
            delta.vertex = places[delta.vertex].value(); // what may be left out has no targets
    return mesh;
}

double ownSkinTone(Look look) {
    return look == Look::Man ? 0.45 : look == Look::Woman ? 0.25 : 0.3;
}

Hair ownHair(Look look) {
    return isAnimal(look)        ? Hair::None
           : look == Look::Man   ? Hair::Combed
           : look == Look::Woman ? Hair::Long
                                 : Hair::Tousled;
}

} // namespace durative
