#include "core/face/head/sculpt/field.h"
#include "core/face/head/sculpt/paint.h"
#include "core/face/head/sculpt/parts.h"

namespace durative::sculpt {
namespace {

constexpr Vec earMiddle{7.05, -1.4, 0.7};

Part brow(const Design& design) {
    constexpr int count = 22;
    const Field skull(design.forms);
    std::vector<Rib> ribs;
    for (int i = 0; i < count; ++i) {
        const double u = (1 - std::cos(pi * along(i, count))) / 2;
        const Vec shape = spline(design.brow, u);
        const double roundEnd = std::sqrt(std::max(1 - square(1 - std::min({u, 1 - u, 0.08}) / 0.08), 1e-4));
        const Vec root = skull.front(shape);
        const Vec up = skull.normal(root);
        ribs.push_back({{.position = root + 0.08 * up, .color = design.brows, .anchor = root, .dyed = 0.5},
                        up,
                        shape.z * roundEnd,
                        0.15 * roundEnd});
    }
    return dyedAs(Dye::Hair, design.hair, tube(Material::Matte, Rig::Brow, ribs, 8));
}

/// `u` runs from the head to the rim, `v` up, and `height` out of the bowl.
Vec onEar(const Design& design, double u, double v, double height) {
    const Vec out(std::sin(design.earFlare), 0, -std::cos(design.earFlare));
    const Vec facing(-out.z, 0, out.x);
    return earMiddle + design.earSize * ((u + 0.2 * v) * out + v * upward + height * facing);
}

Part ear(const Design& design) {
    // A share of the radius, and a height: the bowl, the inner ridge, the groove, the rim and the back.
    const std::vector<glm::dvec2> profile{{1e-3, -0.2}, {0.2, -0.17},  {0.36, 0.05}, {0.48, 0.2},
                                          {0.6, 0.06},  {0.69, 0.2},   {0.76, 0.44}, {0.9, 0.48},
                                          {1.0, 0.24},  {0.98, -0.08}, {0.8, -0.45}, {0.4, -1.2}};
    const Grid grid{static_cast<int>(profile.size()), 28};
    return gridPart(Material::Skin, Rig::Head, grid, [&](int row, int column) {
        const double reach = profile[row].x;
        const double angle = around(column, grid.columns);
        const double u = 1.35 * reach * std::cos(angle) * (1 + 0.16 * std::sin(angle));
        const double v = 1.75 * reach * std::sin(angle);
        double height = profile[row].y;
        const double hollow = reach < 0.7 ? ramp(0.4, -0.2, height) * ramp(-1.3, -0.6, v) : 0;
        if (height > 0)
            height = mix(height, 0.36, ramp(-0.6, -1.2, v)); // the lobe
        const double tragus = 0.5 * bell(u + 0.5, 0.3) * bell(v + 0.25, 0.4);
        const double root = 0.5 * ramp(-0.5, -1.3, u);
        const Color color = painted(bareSkin, flushedSkin, 0.4 * ramp(-1, 1, u));
        return Node{onEar(design, u, v, height + tragus - root), tinted(color, {0.75, 0.42, 0.42}, 0.6 * hollow)};
    });
}

/// A hollow cone, open to the front.
Part pointedEar(const Design& design) {
    constexpr Grid grid{10, 24};
    return dyedAs(Dye::Hair, design.hair, gridPart(Material::Matte, Rig::Head, grid, [&](int row, int column) {
                      const double down = mix(0.002, 1.0, square(along(row, grid.rows)));
                      const double angle = around(column, grid.columns);
                      const double size = 3.1 * std::pow(down, 0.68);
                      const double hollow = bell(std::remainder(angle, 2 * pi), 0.85);
                      const Vec middle = mix(Vec(6.7, 13.6, 1.2), Vec(4.0, 6.0, 0.8), down);
                      const Vec p = middle + size * (std::sin(angle) * Vec(0.9, -0.38, -0.2) +
                                                     (0.6 * std::cos(angle) - 0.75 * hollow) * Vec(0.2, 0, 1));
                      const double bare = ramp(0.25, 0.6, hollow) * ramp(0.05, 0.2, down);
                      return Node{.position = p, .color = painted(design.hair, rgb(0xF2A6A8), bare), .dyed = 1 - bare};
                  }));
}

/// It moves with its root.
Part whisker(const Field& skull, int number) {
    const Vec root = skull.front({2.4, -3.7 - 0.35 * number});
    std::vector<Rib> ribs;
    for (int i = 0; i < 7; ++i) {
        const double u = along(i, 7);
        const double radius = 0.055 * (1.05 - u);
        const Vec reach(6.6 * u, (1.5 - 1.2 * number) * u - 0.9 * u * u, 1.4 * u - 1.3 * u * u);
        ribs.push_back({{root + reach, rgb(0xFFFFFF), root, 0}, forward, radius, radius});
    }
    return tube(Material::Matte, Rig::Face, ribs, 4);
}

} // namespace

void addFeatures(Parts& parts, const Design& design) {
    addPair(parts, brow(design));
    addPair(parts, design.look == Look::Cat ? pointedEar(design) : ear(design));
    for (int number = 0; number < 3 && design.look == Look::Cat; ++number)
        addPair(parts, whisker(Field(design.forms), number));
    if (design.look == Look::Woman)
        addPair(parts, ball(Material::Jewel, Rig::Head, onEar(design, 0.1, -1.45, 0.55), 0.33, rgb(0xFFF4E6)));
}

} // namespace durative::sculpt
