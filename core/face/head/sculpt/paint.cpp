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
    const Color lip = design.lips * (site.sine > 0 ? 0.88 : 1.12);
    color = painted(color, lip, site.facing * ramp(1.2, 0.8, acrossLip(site, design)));
    color = tinted(color, {0.64, 0.38, 0.36},
                   0.6 * blob(site.p, {mouthHalfWidth + 0.1, mouthLevel + 0.25, 7}, {0.36, 0.32, 3}));
    return tinted(color, {0.22, 0.1, 0.11}, site.facing * 0.9 * bell(site.mouth.distance, 0.08));
}

} // namespace

Color skinColorAt(const Site& site, int depth, const Design& design) {
    const double cheek = blob(site.p, {4.1, -3.0, 6}, {2.1, 1.6, 3});
    const double nose = blob(site.p, {0, -2.7, 9}, {1.3, 1.1, 1.6});
    Color color = painted(bareSkin, flushedSkin, design.blush * cheek + 0.4 * nose);
    color = painted(color, design.brows, design.stubble * beardAt(site));
    color = withLipPaint(withLidPaint(color, site, design), site, design);
    color = tinted(color, {0.18, 0.06, 0.06}, 1.1 * blob(site.p, {0.58, -3.38, 8.25}, {0.26, 0.17, 0.3}));
    return painted(color, rgb(0x3C1216), ramp(0.6, 3, depth));
}

} // namespace durative::sculpt
