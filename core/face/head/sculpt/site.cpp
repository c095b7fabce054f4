#include "core/face/head/sculpt/site.h"

namespace durative::sculpt {

Site::Site(const Field& skull, Vec point, bool brow)
    : field(skull), p(folded(point)), onBrow(brow), eye(placeByEye(p)), mouth(placeByMouth(p)),
      cosine(std::cos(mouth.angle)), sine(std::sin(mouth.angle)), upper(std::max(sine, 0.0)),
      lower(std::max(-sine, 0.0)), facing(ramp(0, 4, p.z)),
      nose(ramp(2.4, 1.1, p.x) * ramp(-4.6, -3.2, p.y) * ramp(1, -1, p.y)), clear(ramp(0, 1.5, eye.distance)) {}

Vec Site::slide(double out, double up, double swell) const {
    if (facing * (std::abs(out) + std::abs(up) + std::abs(swell)) < 1e-5)
        return Vec(0);
    const Field ground = onBrow ? field.withLids() : field;
    const Vec moved = ground.project(p + Vec(out, up, 0) * facing, ground.distance(p));
    return moved - p + field.normal(p) * (swell * facing);
}

Vec Site::lids(double upperShare, double lowerShare, bool shutting) const {
    const double hold = ramp(1.7, 0, eye.distance) * facing;
    if (onBrow || hold == 0)
        return Vec(0);
    // Only shutting follows the outline, and no further than to a straight slit. The rest is a smooth bend that fades
    // towards the corners, where anything else would fold the skin.
    constexpr double opening = 2.27;
    const double bend = std::pow(std::max(1 - square((p.x - eyeMiddle) / (eyeHalfWidth - 0.07)), 0.0), 1.2);
    const double rise =
        hold * (bend * opening * (eye.angle > 0 ? upperShare : lowerShare) - (shutting ? lidHeight(eye.angle) : 0));
    // The upper lid passes in front of the lower.
    const double clearance = 0.11 * std::max(-rise, 0.0) - (eye.angle < 0 ? 0.12 * std::max(rise, 0.0) : 0);
    const Field face = field.withLids();
    return face.front({p.x, p.y + rise}) - face.front(p) + forward * (clearance * ramp(0, 0.35, bend));
}

double Site::lidCrease() const {
    return bell(eye.distance - 0.46, 0.11) * ramp(0.15, 0.7, std::sin(eye.angle));
}

double Site::nearMouth(double reach) const {
    return bell(mouth.distance, reach) * clear * (1 - 0.85 * nose);
}

double Site::nearCorner(double reach) const {
    const double u = square(p.x / (mouthHalfWidth + 0.3 * reach));
    return 1.8 * u * std::exp(-u * u / 2) * bell(p.y - mouthLevel - 0.3, reach) * clear * (1 - nose);
}

} // namespace durative::sculpt
