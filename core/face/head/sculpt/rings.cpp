#include "core/face/head/sculpt/rings.h"

// Each opening is an outline about the x axis, which is then bent onto the line between its corners. The bend depends
// on x alone, so it is undone exactly: no point of one lip is ever taken for a point of the other.

namespace durative::sculpt {
namespace {

using Outline = glm::dvec2 (*)(double cosine, double sine);

glm::dvec2 eyeOutline(double c, double s) {
    const double height = s > 0 ? 1.45 * (1 - 0.1 * c) : -0.82 * (1 + 0.15 * c);
    return {eyeHalfWidth * c, height * std::pow(std::abs(s), 1.12)};
}

glm::dvec2 mouthOutline(double c, double /*sine*/) {
    return {mouthHalfWidth * c, 0};
}

double eyeLine(double x) {
    return -0.25 + 0.08 * (x - eyeMiddle);
}

/// A faint smile, with a dip under the middle of the upper lip.
double mouthLine(double x) {
    return mouthLevel + 0.36 * std::tanh(0.8 * square(x / mouthHalfWidth)) - 0.025 * bell(x, 0.42);
}

glm::dvec2 offOutline(Outline outline, RingPlace place) {
    const glm::dvec2 outwards(std::cos(place.angle), std::sin(place.angle));
    return outline(outwards.x, outwards.y) + place.distance * outwards;
}

RingPlace placeByOutline(Outline outline, glm::dvec2 point) {
    const double half = point.y > 0 ? 1 : -1;
    const auto past = [&](double turn) {
        const double c = std::cos(turn);
        const double s = std::sin(turn);
        const glm::dvec2 off = point - outline(c, half * s);
        return s * off.x - half * c * off.y;
    };
    const double angle = half * bisect(past, 0, pi);
    const glm::dvec2 outwards(std::cos(angle), std::sin(angle));
    return {angle, std::max(glm::dot(point - outline(outwards.x, outwards.y), outwards), 0.0)};
}

} // namespace

glm::dvec2 eyeRing(RingPlace place) {
    const glm::dvec2 point = offOutline(eyeOutline, place);
    return {eyeMiddle + point.x, point.y + eyeLine(eyeMiddle + point.x)};
}

glm::dvec2 mouthRing(RingPlace place) {
    const glm::dvec2 point = offOutline(mouthOutline, place);
    return {point.x, point.y + mouthLine(point.x)};
}

double lidHeight(double angle) {
    return eyeOutline(std::cos(angle), std::sin(angle)).y;
}

RingPlace placeByEye(glm::dvec2 point) {
    return placeByOutline(eyeOutline, {point.x - eyeMiddle, point.y - eyeLine(point.x)});
}

RingPlace placeByMouth(glm::dvec2 point) {
    return placeByOutline(mouthOutline, {point.x, point.y - mouthLine(point.x)});
}

} // namespace durative::sculpt
