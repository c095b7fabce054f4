#include "core/face/head/sculpt/field.h"

namespace durative::sculpt {
namespace {

/// The eyes follow the curve of the face: their outer corners lie further back.
constexpr double eyeShear = 0.33;
constexpr double lidThickness = 0.2;

double distanceTo(const Ellipsoid& form, Vec p) {
    const Vec q = (p - form.centre) / form.radii;
    const double reach = glm::length(q);
    return reach * (reach - 1) / (glm::length(q / form.radii) + 1e-9);
}

/// A cubic smooth minimum. Curvature stays continuous, so no seam shows.
double joined(double one, double other, double blend) {
    const double overlap = std::max(blend - std::abs(one - other), 0.0);
    return std::min(one, other) - overlap * overlap * overlap / (6 * blend * blend);
}

double skullDistance(const Forms& forms, Vec p) {
    constexpr Ellipsoid cranium{{0, 2.6, -0.4}, {7.4, 7.8, 8.0}};
    constexpr Ellipsoid muzzle{{0, -4.9, 5.2}, {2.7, 2.2, 2.3}};
    p.x = std::sqrt(p.x * p.x + 0.09); // folds without a ridge on the midline
    double d = joined(distanceTo(cranium, p), distanceTo(forms.jaw, p), 2.5);
    d = joined(d, distanceTo(forms.jawCorner, p), 2.4);
    d = joined(d, distanceTo(forms.chin, p), 2.8);
    d = joined(d, distanceTo(forms.cheek, p), 2.6);
    d = joined(d, distanceTo(muzzle, p), 1.8);
    const double socket = 0.55 * blob(p, {3.0, 0.1, 7}, {2.2, 2.1, 3.5});
    return d + socket - forms.browRidge * blob(p, {1.5, 2.5, 7}, {3.6, 1.4, 3.5});
}

double lidDistance(Vec q) {
    q.z += eyeShear * (q.x - eyeball.centre.x);
    return distanceTo({eyeball.centre, eyeball.radii + lidThickness}, q);
}

double noseDistance(const Forms& forms, Vec q) {
    constexpr Ellipsoid tip{{0, -2.6, 8.4}, {0.92, 0.8, 0.95}};
    constexpr Ellipsoid wing{{0.78, -2.92, 7.8}, {0.6, 0.52, 0.7}};
    const double bridge = distanceTo(forms.noseBridge, q + forward * (0.33 * (q.y + 1.6)));
    return joined(joined(distanceTo(tip, q), bridge, 1.1), distanceTo(wing, q), 0.7);
}

} // namespace

Vec onEyeball(glm::dvec2 place, double lift) {
    const Vec radii = eyeball.radii + lift;
    const glm::dvec2 off = place - glm::dvec2(eyeball.centre);
    const double height = std::sqrt(std::max(1 - square(off.x / radii.x) - square(off.y / radii.y), 0.0));
    return {place, eyeball.centre.z + radii.z * height - eyeShear * off.x};
}

Field Field::withLids() const {
    Field field = *this;
    field._lids = true;
    return field;
}

Field Field::withNose(double grown) const {
    Field field = withLids();
    field._nose = grown;
    return field;
}

double Field::distance(Vec p) const {
    double d = skullDistance(_forms, p);
    if (_lids)
        d = joined(d, lidDistance(folded(p)), 0.6 + 0.9 * ramp(0.5, -1.5, p.y));
    if (_nose > 0 && std::abs(p.x) < 4 && p.z > 4) {
        const Vec q = folded(p) + forward * (2.2 * (1 - _nose));
        const double nostril = 0.16 * blob(q, {0.58, -3.5, 8.25}, {0.3, 0.3, 0.36});
        d = joined(d, noseDistance(_forms, q), 0.6 + 0.9 * ramp(-2.8, -1.0, p.y)) + nostril;
    }
    return d;
}

Vec Field::gradient(Vec p) const {
    constexpr double step = 0.02;
    const auto slope = [&](Vec axis) { return (distance(p + step * axis) - distance(p - step * axis)) / (2 * step); };
    return {slope(leftward), slope(upward), slope(forward)};
}

Vec Field::normal(Vec p) const {
    return unit(gradient(p));
}

Vec Field::project(Vec p, double level, int steps) const {
    for (int i = 0; i < steps; ++i) {
        const double off = distance(p) - level;
        if (std::abs(off) < 1e-5)
            break;
        const Vec slope = gradient(p);
        p -= slope * (off / std::max(glm::dot(slope, slope), 0.5));
    }
    return p;
}

Vec Field::front(glm::dvec2 place) const {
    return {place, bisect([&](double z) { return distance({place, z}); }, 3, 12, 18)};
}

Vec Field::radial(Vec direction) const {
    return skullCentre + direction * bisect([&](double r) { return distance(skullCentre + direction * r); }, 4, 13, 13);
}

} // namespace durative::sculpt
