#include "core/face/head/sculpt/field.h"
#include "core/face/head/sculpt/hairstyles.h"
#include "core/face/head/sculpt/parts.h"

namespace durative::sculpt {
namespace {

/// `place` is a point of a guide.
Vec overScalp(const Field& skull, Vec place, bool hangs) {
    constexpr double fallPerDegree = 0.145;
    const double fall = hangs ? std::min(place.y, 0.0) : 0;
    const double azimuth = place.x * pi / 180;
    const double elevation = (place.y - fall) * pi / 180;
    const Vec ray(std::cos(elevation) * std::sin(azimuth), std::sin(elevation),
                  std::cos(elevation) * std::cos(azimuth));
    return skull.radial(ray) + ray * place.z + upward * (fall * fallPerDegree);
}

double hairlineAt(const Hairstyle& style, double azimuth) {
    const double fromFront = 180 - std::abs(azimuth - 180);
    std::size_t next = 1;
    while (style.hairline[next].x < fromFront)
        ++next;
    const glm::dvec2 from = style.hairline[next - 1];
    const glm::dvec2 to = style.hairline[next];
    return mix(from.y, to.y, (fromFront - from.x) / (to.x - from.x));
}

/// What shows between the locks.
Part hairCap(const Field& skull, const Hairstyle& style, const Color& color) {
    constexpr std::array heights{0.999, 0.85, 0.7, 0.55, 0.42, 0.3, 0.2, 0.11, 0.04, 0.0};
    constexpr int columns = 90;
    return gridPart(Material::Hair, Rig::Head, {heights.size(), columns}, [&](int row, int column) {
        const double azimuth = 360.0 * column / columns;
        const double lift = style.bulk * std::sqrt(std::min(heights[row] / 0.2, 1.0)) - 0.04;
        const Vec place(azimuth, mix(hairlineAt(style, azimuth), 90.0, heights[row]), lift);
        return Node{overScalp(skull, place, false), color * 0.7};
    });
}

/// Direction and radius are blended apart, or a lock between two guides would sink into the skull.
Vec betweenGuides(const std::vector<std::vector<Vec>>& guides, double across, double length) {
    std::vector<Vec> offsets;
    std::vector<double> radii;
    for (const std::vector<Vec>& guide : guides) {
        offsets.push_back(spline(guide, length) - skullCentre);
        radii.push_back(glm::length(offsets.back()));
    }
    return skullCentre + unit(spline(offsets, across)) * spline(radii, across);
}

/// Short locks end in points, and long ones are cut.
double taperAt(double length, bool hangs) {
    if (hangs)
        return mix(0.3, 1.0, ramp(-0.05, 0.25, length)) * std::sqrt(1.001 - std::pow(length, 10));
    return spline<double>({0.3, 0.8, 1.0, 0.97, 0.72, 0.02}, length);
}

void addFan(Parts& parts, const Field& skull, const Fan& fan, bool hangs, const Color& color) {
    const std::vector<double> angles{0, 0.55, 1.05, pi / 2, pi - 1.05, pi - 0.55, pi, 1.5 * pi}; // mostly on top
    const int count = 4 * static_cast<int>(fan.guides[0].size());

    std::vector<std::vector<Vec>> guides = fan.guides;
    for (std::vector<Vec>& guide : guides)
        for (Vec& point : guide)
            point = overScalp(skull, point, hangs);

    for (int lock = 0; lock < fan.locks; ++lock) {
        const double whim = std::sin(lock * 2.4); // never the same for neighbours
        std::vector<Rib> ribs;
        for (int i = 0; i < count; ++i) {
            const double u = mix(along(i, count), std::sin(along(i, count) * pi / 2), 0.6); // closer at the tip
            const Vec p = betweenGuides(guides, along(lock, fan.locks), u * (1 - fan.ragged * (0.5 + 0.5 * whim)));
            const Vec up = unit(p - Vec(0, hangs ? std::min(p.y, 2.0) : std::min(p.y + 3, 2.0), 0));
            const double size = fan.halfWidth * taperAt(u, hangs);
            const double sheen = (0.75 + 0.4 * std::sin(pi * u)) * (1 + 0.14 * whim);
            ribs.push_back({{p, color * sheen}, up, size, fan.thickness * size});
        }
        Part& part = parts.emplace_back(tube(Material::Hair, Rig::Head, ribs, angles));
        for (std::size_t i = 0; i < part.nodes.size(); ++i) {
            const double angle = angles[i % angles.size()];
            const double strand = 1 + 0.2 * std::sin(5.2 * angle + 1.7 * lock);
            part.nodes[i].color *= strand * (0.75 + 0.35 * std::sin(angle)); // darker at the edges and underneath
        }
    }
}

} // namespace

void addHair(Parts& parts, const Design& design) {
    const Field skull(design.forms);
    if (isAnimal(design.look))
        return;
    for (const Hair hair : {Hair::Tousled, Hair::Combed, Hair::Long}) {
        const Hairstyle style = hairstyleOf(hair);
        Parts locks{hairCap(skull, style, design.hair)};
        for (const Fan& fan : style.fans)
            addFan(locks, skull, fan, style.hangs, design.hair);
        for (Part& lock : locks)
            parts.emplace_back(dyedAs(Dye::Hair, design.hair, std::move(lock))).onlyWith = hair;
    }
}

} // namespace durative::sculpt
