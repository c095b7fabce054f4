#include "core/face/head/sculpt/assembly.h"

#include "core/face/head/sculpt/bones.h"
#include "core/face/head/sculpt/morphs.h"
#include "core/face/head/sculpt/occlusion.h"
#include "core/face/head/sculpt/parts.h"
#include "core/face/head/sculpt/proportions.h"

namespace durative::sculpt {
namespace {

struct Sheen {
    float roughness = 0;
    /// The share of each colour that full shadow leaves.
    Vec shadow{1};
};

/// By `Material`. Skin darkens towards red, never grey.
constexpr auto sheens = std::to_array<Sheen>({
    {0.55F, {0.42, 0.2, 0.15}},  // skin
    {0.48F, {0.26, 0.16, 0.12}}, // hair
    {0.95F, {0.2, 0.18, 0.2}},   // matte
    {0.2F},                      // eye
    {0.95F},                     // glint
    {0.7F},                      // mouth
    {0.4F},                      // jewel
});

void applyProportions(Part& part, std::vector<Morph>& morphs, const Proportions& proportions) {
    for (std::size_t i = 0; i < part.nodes.size(); ++i) {
        Node& node = part.nodes[i];
        const Vec rest = proportioned(proportions, node.position);
        for (Morph& morph : morphs)
            if (Vec& move = morph.pulls[i].move; move != Vec(0))
                move = proportioned(proportions, node.position + move) - rest;
        node.normal = proportionedNormal(proportions, node.position, node.normal);
        node.position = rest;
    }
}

void appendPart(TonedHead& head, const Part& part) {
    const std::size_t first = head.mesh.vertices.size();
    const Sheen& sheen = sheens.at(static_cast<std::size_t>(part.material));
    for (const Triangle& triangle : part.triangles)
        for (const int corner : triangle)
            head.mesh.indices.push_back(static_cast<std::uint32_t>(first + corner));
    for (const Node& node : part.nodes) {
        head.mesh.vertices.push_back({node.position * metresPerCentimetre, node.normal});
        head.mesh.attachments.push_back(part.rig == Rig::Arm ? node.attachment : attachmentAt(part, node.position));
        TonedSurface& surface = head.surfaces.emplace_back();
        for (int tone = 0; tone < Color::length(); ++tone)
            surface.colors[tone] = glm::clamp(node.color[tone], 0.0, 1.0);
        surface.roughness = sheen.roughness;
        surface.emission = part.material == Material::Glint ? 1 : 0;
        surface.skin = part.material == Material::Skin ? 1 : 0;
        surface.shadow = sheen.shadow;
        surface.dyed = static_cast<float>(node.dyed);
        surface.lightness = static_cast<float>(std::min(glm::length(node.color[1]) / glm::length(part.undyed[1]), 1.4));
        surface.onlyWith = part.onlyWith;
        surface.dye = part.dye;
        surface.isJewellery = part.material == Material::Jewel;
    }
}

/// `first` is the part's first vertex in the mesh.
void appendDeltas(MorphTarget& target, const Part& part, const Morph& morph, std::size_t first) {
    // A target cannot change colours, so a crease darkens by turning its normals away from the light above.
    constexpr Vec intoShade{0, -1, -0.45};
    if (std::ranges::all_of(morph.pulls, [](const Pull& pull) { return pull.move == Vec(0); }))
        return;
    std::vector<Vec> positions = positionsOf(part);
    const std::vector<Vec> rest = normalsOf(positions, part.triangles);
    for (std::size_t i = 0; i < positions.size(); ++i)
        positions[i] += morph.pulls[i].move;
    std::vector<Vec> turns = normalsOf(positions, part.triangles);
    std::ranges::transform(turns, rest, turns.begin(), std::minus());
    turns = blurred(turns, part.triangles);

    for (std::size_t i = 0; i < positions.size(); ++i) {
        const Pull& pull = morph.pulls[i];
        const Vec turn = turns[i] + intoShade * pull.crease;
        if (glm::length(pull.move) > 0.002 || glm::length(turn) > 0.006)
            target.deltas.push_back({static_cast<std::uint32_t>(first + i), {pull.move * metresPerCentimetre, turn}});
    }
}

} // namespace

TonedHead assembleHead(const Design& design) {
    Parts parts;
    for (const auto add : {addSkin, addEyes, addFeatures, addMouth, addBody, addArms, addHair})
        add(parts, design);

    TonedHead head{.mesh = {.skeleton = skeletonOf(design)}};
    const Field skull(design.forms);
    for (Part& part : parts) {
        std::vector<Morph> morphs = morphsOf(part, skull);
        if (part.rig > Rig::Arm)
            applyProportions(part, morphs, design.proportions);
        head.mesh.targets.resize(morphs.size());
        for (std::size_t i = 0; i < morphs.size(); ++i) {
            head.mesh.targets[i].name = morphs[i].name;
            appendDeltas(head.mesh.targets[i], part, morphs[i], head.mesh.vertices.size());
        }
        appendPart(head, part);
    }
    for (std::size_t hair = isAnimal(design.look) ? hairNames.size() - 1 : 0; hair < hairNames.size(); ++hair) {
        auto surface = head.surfaces.begin();
        for (const std::vector<double>& shadows : shadowsOf(parts, static_cast<Hair>(hair)))
            for (const double shadow : shadows)
                surface++->hidden.at(hair) = static_cast<float>(shadow);
    }
    return head;
}

} // namespace durative::sculpt
