#include "core/face/head/sculpt/proportions.h"

#include "core/face/head/sculpt/rings.h"

namespace durative::sculpt {
namespace {

/// The move that scales what is near the centre of a region, and fades beyond its radii.
Vec scalingNear(const Ellipsoid& region, Vec scale, Vec p) {
    return (p - region.centre) * (scale - 1.0) * blob(p, region.centre, region.radii);
}

} // namespace

Vec proportioned(const Proportions& proportions, Vec p) {
    constexpr Ellipsoid leftEye{{3.1, 0.2, 6.2}, {4.2, 3.6, 4.5}};
    constexpr Ellipsoid rightEye{{-3.1, 0.2, 6.2}, leftEye.radii};
    constexpr Ellipsoid nose{{0, -2.7, 7.3}, {2.1, 1.9, 4}};
    constexpr Ellipsoid mouth{{0, mouthLevel, 7}, {4.2, 2.4, 5}};
    // The two eyes' regions overlap, so each keeps to its own half.
    const Vec eyes =
        mix(scalingNear(rightEye, proportions.eye, p), scalingNear(leftEye, proportions.eye, p), ramp(-2, 2, p.x));
    const Vec q = p + eyes + scalingNear(nose, proportions.nose, p) +
                  scalingNear(mouth, {proportions.mouthWidth, 1, 1}, p) +
                  forward * (proportions.muzzle * blob(p, {0, -4.7, 8}, {4, 3, 6}));
    const double height = mix(proportions.lowerHeight, proportions.upperHeight, ramp(-5, 5, q.y));
    return {q.x * proportions.width, proportions.rise + q.y * height,
            q.z * mix(1.0, proportions.backDepth, ramp(3, -3, q.z))};
}

Vec proportionedNormal(const Proportions& proportions, Vec p, Vec normal) {
    const auto stretched = [&](Vec axis) {
        return proportioned(proportions, p + 0.01 * axis) - proportioned(proportions, p - 0.01 * axis);
    };
    const Vec x = stretched(leftward);
    const Vec y = stretched(upward);
    const Vec z = stretched(forward);
    return unit(normal.x * glm::cross(y, z) + normal.y * glm::cross(z, x) + normal.z * glm::cross(x, y));
}

} // namespace durative::sculpt
