#include "core/face/head/sculpt/paint.h"

namespace durative::sculpt {
namespace {

/// 0 at the parting of the lips, and 1 at the edge of their red.
double acrossLip(const Site& site, const Design& design) {
    const double bow = 1 - 0.22 * bell(site.cosine, 0.14);
    const double height = site.sine > 0 ? design.upperLip * bow : design.lowerLip;
    return site.mouth.distance / (height * std::pow(std::abs(site.sine), 1.4) + 0.08);
}

/// Over the jaw and the upper lip, below a line from the ear to the nose.
double beardAt(const Site& site) {
    const Vec p = site.p;
    const double edge = -3.8 - 0.8 * ramp(1.2, 3.2, p.x) + 3.6 * ramp(5.6, 1.2, p.z);
    const double bareUnderLip = 0.7 * blob(p, {1.3, mouthLevel - 0.95, 7}, {0.9, 0.5, 3});
    return ramp(1, -1, (p.y - edge) / mix(0.45, 1.1, ramp(1.5, 4, p.x))) * ramp(0, 2, p.z) * (1 - bareUnderLip) *
           (1 - 0.5 * blob(p, {0, -4.2, 7.5}, {1.7, 1, 3}));
}

Color withLidPaint(Color color, const Site& site, const Design& design) {
    const double above = ramp(-0.6, 0.5, std::sin(site.eye.angle));
    const double shade = design.eyeShadow * bell(site.eye.distance, 0.7) * above + 0.45 * site.lidCrease();
    color = tinted(color, {0.62, 0.45, 0.45}, site.facing * shade);
    return tinted(color, {0.28, 0.13, 0.12}, site.facing * 0.75 * ramp(0.14, 0, site.eye.distance));
}

Color withLipPaint(Color color, const Site& site, const Design& design) {
    // A lip darkens as it rolls in to the parting, and the lower one catches the light.
    const double across = acrossLip(site, design);
    const double gleam = site.sine < 0 ? 0.3 * bell(across - 0.5, 0.2) * bell(site.cosine, 0.45) : 0;
    const Color lip = design.lips * ((site.sine > 0 ? 0.9 : 1.1) * mix(0.72, 1.0, ramp(0, 0.45, across)) + gleam);
    color = painted(color, lip, site.facing * ramp(1.2, 0.8, across));
    color = tinted(color, {0.64, 0.38, 0.36},
                   0.6 * blob(site.p, {mouthHalfWidth + 0.1, mouthLevel + 0.25, 7}, {0.36, 0.32, 3}));
    return tinted(color, {0.22, 0.1, 0.11}, site.facing * 0.9 * bell(site.mouth.distance, 0.08));
}

Color catColorAt(const Site& site, const Design& design) {
    const Vec p = site.p;
    const double forehead = ramp(0.2, 0.8, std::cos(3.4 * p.x)) * ramp(3.2, 4.8, p.y - 0.5 * p.x) * ramp(3.2, 2.2, p.x);
    const double cheeks =
        ramp(0.3, 0.9, std::cos(3.6 * (p.y + 0.15 * p.x))) * ramp(5.2, 6.6, p.x) * bell(p.y + 2.2, 2.2);
    const Color coat = painted(design.hair, design.brows, 0.6 * std::max(forehead, cheeks));
    const double nose = site.facing * ramp(0.12, -0.12, std::max(p.x - 0.15 - 0.85 * (p.y + 3.55), p.y + 2.15));
    const double cleft =
        site.facing * bell(p.x, 0.1) * ramp(mouthLevel - 0.1, mouthLevel + 0.1, p.y) * ramp(-3.3, -3.5, p.y);
    return painted(painted(painted(paleFur, coat, furAt(site, design)), rgb(0xE0707E), nose), design.lips, cleft);
}

} // namespace

double furAt(const Site& site, const Design& design) {
    const auto outside = [&site](glm::dvec2 centre, glm::dvec2 radii, double soft) {
        return ramp(1 - soft, 1 + soft, glm::length((glm::dvec2(site.p) - centre) / radii));
    };
    if (design.look == Look::Cat)
        return mix(1.0, outside({0, -5.7}, {3.7, 3.2}, 0.15) * outside({0, -2.6}, {1.3, 2.4}, 0.3), site.facing);
    if (design.look == Look::Monkey)
        return mix(1.0, outside({2.7, 0.9}, {3.1, 3.8}, 0.06) * outside({0, -4.6}, {5.0, 4.3}, 0.06),
                   ramp(1, 3, site.p.z));
    return 0;
}

Color skinColorAt(const Site& site, int depth, const Design& design) {
    const double cheek = blob(site.p, {4.1, -3.0, 6}, {2.1, 1.6, 3});
    const double nose = blob(site.p, {0, -2.7, 9}, {1.3, 1.1, 1.6});
    Color color = painted(bareSkin, flushedSkin, design.blush * cheek + 0.4 * nose);
    color = painted(color, design.brows, design.stubble * beardAt(site));
    color = design.look == Look::Cat ? catColorAt(site, design) : painted(color, design.hair, furAt(site, design));
    color = withLipPaint(withLidPaint(color, site, design), site, design);
    color = tinted(color, {0.18, 0.06, 0.06}, 1.1 * blob(site.p, {0.58, -3.38, 8.25}, {0.26, 0.17, 0.3}));
    return painted(color, rgb(0x3C1216), ramp(0.6, 3, depth));
}

} // namespace durative::sculpt
