#include "core/face/head/sculpt/paint.h"
#include "core/face/head/sculpt/parts.h"
#include "core/face/head/sculpt/topology.h"

namespace durative::sculpt {
namespace {

/// How far the lips and the lids' creases stand out from the field, which is too smooth for them.
double reliefAt(const Site& site, const Design& design) {
    const double d = site.mouth.distance;
    const double middle = std::abs(site.sine);
    const double lips = design.lipFullness * middle * ramp(0.4 + 0.65 * middle, 0.2, d);
    const double parting = 0.2 * bell(d, 0.13) * (0.6 + 0.4 * middle);
    const double corner = 0.06 * blob(site.p, {mouthHalfWidth + 0.1, mouthLevel + 0.3, 6.8}, {0.45, 0.5, 2});
    const double underLip = 0.08 * bell(site.p.x, 1.3) * bell(site.p.y - mouthLevel + 1.25, 0.45);
    const double philtrum = 0.05 * bell(site.p.x, 0.25) * bell(site.p.y - mouthLevel - 0.95, 0.45);
    return site.facing * (lips - parting - corner - underLip - philtrum - 0.045 * site.lidCrease());
}

/// Lips, lids and forehead move out of their shadows.
double shadowingAt(const Site& site) {
    const double lips = ramp(0, 0.45, site.mouth.distance);
    const double lids = mix(0.3, 1.0, ramp(0, 0.8, site.eye.distance));
    const double forehead = mix(1.0, 0.55, ramp(3, 5, site.p.y));
    return mix(1.0, lips * lids * forehead, site.facing);
}

} // namespace

void addSkin(Parts& parts, const Design& design) {
    const Field skull(design.forms);
    const Field face = skull.withNose();
    const SkinMesh mesh = meshSkin(skull);
    Part skin{.material = Material::Skin, .rig = Rig::Face, .triangles = mesh.triangles};
    for (const SkinPoint& point : mesh.points)
        skin.nodes.push_back({.position = point.position, .anchor = point.anchor});

    const std::vector<Vec> faceted = normalsOf(positionsOf(skin), skin.triangles);
    for (std::size_t i = 0; i < skin.nodes.size(); ++i) {
        Node& node = skin.nodes[i];
        const int depth = mesh.points[i].depth;
        const Site site(skull, mesh.points[i].anchor);
        // The field's own normals hide the irregular triangles. The relief's are added below.
        node.normal = (face.normal(node.position) - faceted[i]) *
                      ramp(0.05, 0.3, site.p.z > 0 ? std::min(site.mouth.distance, site.eye.distance) : 1);
        if (depth < 3)
            node.position.z += reliefAt(site, design);
        node.color = skinColorAt(site, depth, design);
        node.dyed = furAt(site, design);
        node.shadowing = shadowingAt(site);
    }
    const std::vector<Vec> sculpted = normalsOf(positionsOf(skin), skin.triangles);
    for (std::size_t i = 0; i < skin.nodes.size(); ++i)
        skin.nodes[i].normal = unit(skin.nodes[i].normal + sculpted[i]);
    parts.push_back(dyedAs(Dye::Hair, design.hair, std::move(skin)));
}

} // namespace durative::sculpt
