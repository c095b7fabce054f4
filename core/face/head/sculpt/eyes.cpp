#include "core/face/head/sculpt/field.h"
#include "core/face/head/sculpt/parts.h"
#include "core/face/head/sculpt/proportions.h"
#include "core/face/head/sculpt/rings.h"

namespace durative::sculpt {
namespace {

/// Tucked under the upper lid: an iris that shows whole looks startled.
constexpr glm::dvec2 pupil{3.2, 0.16};

glm::dvec2 onCircle(int index, int count) {
    return {std::cos(around(index, count)), std::sin(around(index, count))};
}

/// Such that the iris is round once the look has its proportions.
glm::dvec2 irisRadii(const Design& design) {
    const Vec span = proportioned(design.proportions, onEyeball(pupil + 1.0)) -
                     proportioned(design.proportions, onEyeball(pupil - 1.0));
    return design.irisRadius * glm::dvec2(1, span.x / span.y);
}

Part eyeWhite() {
    constexpr Grid grid{12, 32};
    return gridPart(Material::Eye, Rig::Eyeball, grid, [&](int row, int column) {
        const double reach = std::sin(mix(1e-3, pi / 2, along(row, grid.rows)));
        const glm::dvec2 off = glm::dvec2(eyeball.radii) * reach * onCircle(column, grid.columns);
        const double shade = 0.8 * ramp(-0.3, 1.9, off.y) + 0.6 * ramp(1.0, 2.1, std::abs(off.x));
        return Node{onEyeball(glm::dvec2(eyeball.centre) + off), painted(rgb(0xFFFAF4), rgb(0xBFA29C), shade)};
    });
}

Part iris(const Design& design) {
    constexpr std::array reaches{1e-3, 0.25, 0.48, 0.53, 0.7, 0.86, 0.96, 1.0};
    constexpr int columns = 32;
    const glm::dvec2 radii = irisRadii(design);
    return gridPart(Material::Eye, Rig::Iris, {reaches.size(), columns}, [&](int row, int column) {
        const double reach = reaches[row];
        const glm::dvec2 off = reach * onCircle(column, columns);
        const double glow = ramp(0.6, -0.8, off.y) * (column % 2 == 0 ? 1 : 0.8);
        Color color = painted(design.iris * 0.13, design.iris, glow);
        color = painted(color, design.iris * 0.04, ramp(0.82, 0.98, reach));
        const double narrowing = design.look == Look::Cat && reach < 0.6 ? 0.55 : 1;
        return Node{.position = onEyeball(pupil + radii * off * glm::dvec2(narrowing, 1), 0.05),
                    .color = reach < 0.5 ? rgb(0x0C0707) : color,
                    .dyed = reach < 0.5 ? 0.0 : 1.0};
    });
}

/// `place` and `size` are in radii of the iris. It is on the side of the key light in both eyes.
Part catchlight(const Design& design, double side, glm::dvec2 place, double size) {
    constexpr Grid grid{2, 14};
    const glm::dvec2 radii = irisRadii(design) * glm::dvec2(side, 1);
    return gridPart(Material::Glint, Rig::Iris, grid, [&](int row, int column) {
        const glm::dvec2 off = place + (row == 0 ? 1e-3 : size) * onCircle(column, grid.columns);
        return Node{onEyeball(pupil + radii * off, 0.07) * Vec(side, 1, 1), rgb(0xFFFFFF)};
    });
}

/// It rides on the upper lid, and thickens towards the outer corner.
Part lashLine(const Design& design) {
    constexpr int count = 30;
    const Field face = Field(design.forms).withLids();
    std::vector<Rib> ribs;
    for (int i = 0; i < count; ++i) {
        const double u = along(i, count);
        const double wing = ramp(0.8, 1.1, u);
        const double angle = mix(pi - 0.02, 0.02 + 0.4 * design.lashWing, u);
        const double size = design.lashes * spline<double>({0.01, 0.07, 0.11, 0.14, 0.16, 0.15, 0.01}, u);
        const Vec middle = face.front(eyeRing({angle, 0.4 * size + (0.25 + design.lashWing) * wing}));
        ribs.push_back({{middle, rgb(0x1C0F0B), face.front(eyeRing({angle, 0.004}))}, forward, size, 1.1 * size});
    }
    return tube(Material::Matte, Rig::Face, ribs, 6);
}

} // namespace

void addEyes(Parts& parts, const Design& design) {
    addPair(parts, eyeWhite());
    addPair(parts, dyedAs(Dye::Eyes, design.iris, iris(design)));
    addPair(parts, lashLine(design));
    for (const double side : {1, -1}) {
        parts.push_back(catchlight(design, side, {-0.34, 0.3}, 0.19));
        parts.push_back(catchlight(design, side, {0.37, -0.37}, 0.075));
    }
}

} // namespace durative::sculpt
