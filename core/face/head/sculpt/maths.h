#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

// Lengths are centimetres. +x is the character's left, +y is up, +z is forward, and the eyes are level with y = 0.

namespace durative::sculpt {

using Vec = glm::dvec3;
using glm::mix;

inline constexpr double pi = std::numbers::pi;
inline constexpr double metresPerCentimetre = 0.01;
inline constexpr Vec leftward{1, 0, 0};
inline constexpr Vec upward{0, 1, 0};
inline constexpr Vec forward{0, 0, 1};

inline double square(double x) {
    return x * x;
}

/// Smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
inline double ramp(double from, double to, double x) {
    const double t = std::clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// 1 at zero, and about a third at `width`.
inline double bell(double x, double width) {
    return std::exp(-square(x / width));
}

/// A bell in space.
inline double blob(Vec p, Vec centre, Vec radii) {
    const Vec q = (p - centre) / radii;
    return std::exp(-glm::dot(q, q));
}

inline Vec unit(Vec v) {
    return v / (glm::length(v) + 1e-30);
}

inline Vec mirrored(Vec p) {
    return {-p.x, p.y, p.z};
}

/// The same place on the left half.
inline Vec folded(Vec p) {
    return {std::abs(p.x), p.y, p.z};
}

/// From 0 for the first of `count` things to 1 for the last.
inline double along(int index, int count) {
    return count > 1 ? static_cast<double>(index) / (count - 1) : 0;
}

/// The angle of one of `count` things in a circle.
inline double around(int index, int count) {
    return 2 * pi * index / count;
}

/// Directions that cover the sphere evenly, from +z to -z.
inline Vec spiralDirection(int index, int count) {
    constexpr double goldenAngle = 2.399963229728653;
    const double z = 1 - (2.0 * index + 1) / count;
    const double radius = std::sqrt(1 - z * z);
    return {radius * std::cos(index * goldenAngle), radius * std::sin(index * goldenAngle), z};
}

/// The Catmull-Rom curve through two or more evenly spaced points, for `t` from 0 to 1.
template <class Value>
Value spline(const std::vector<Value>& points, double t) {
    const double place = std::clamp(t, 0.0, 1.0) * static_cast<double>(points.size() - 1);
    const std::size_t i = std::min(static_cast<std::size_t>(place), points.size() - 2);
    const double u = place - static_cast<double>(i);
    const Value b = points[i];
    const Value c = points[i + 1];
    const Value a = i > 0 ? points[i - 1] : b * 2.0 - c;
    const Value d = i + 2 < points.size() ? points[i + 2] : c * 2.0 - b;
    return b + (c - a + (a * 2.0 - b * 5.0 + c * 4.0 - d + ((b - c) * 3.0 + d - a) * u) * u) * (u / 2);
}

/// The root between `low`, where the function is negative, and `high`, where it is positive.
template <class Function>
double bisect(const Function& function, double low, double high, int halvings = 22) {
    for (int i = 0; i < halvings; ++i) {
        const double middle = (low + high) / 2;
        (function(middle) < 0 ? low : high) = middle;
    }
    return (low + high) / 2;
}

} // namespace durative::sculpt
