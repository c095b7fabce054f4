#pragma once

#include "core/arena/design.h"
#include "core/base/random.h"

#include <glm/geometric.hpp>

namespace durative {

/// A thing as the engine holds it. The rules set its `urge`, and what is shown of it: `doing`, `seeks` and the like.
struct Thing : ThingView {
    /// What it was made from: one of the condition's placements, or the default of its kind.
    const Placement* sort = nullptr;
    /// The sum of its motor schemas, for this step only. A length of 1 or more asks for its top speed, and none stops
    /// it. It turns and gathers speed smoothly.
    Spot urge{};
    /// In metres a second, along its heading. Rules may change the top speed.
    double speed = 0;
    double topSpeed = 0;
    /// In radians a second.
    double spin = 0;
    /// How far `wander` now leads off its heading, in radians.
    double whim = 0;
    /// Its own luck, so that what others draw leaves it the same.
    Random random;

    [[nodiscard]] bool isResource() const { return kind == ThingKind::Food || kind == ThingKind::Water; }
    [[nodiscard]] bool moves() const { return kind >= ThingKind::Predator && isAlive; }
    /// Whether others cannot walk through it.
    [[nodiscard]] bool isSolid() const { return kind == ThingKind::Obstacle || moves(); }
};

inline Spot directionOf(double heading) {
    return {std::cos(heading), std::sin(heading)};
}

/// Of length 1; along +x where the two are the same.
inline Spot directionTo(Spot from, Spot to) {
    const double distance = glm::distance(from, to);
    return distance > 0 ? (to - from) / distance : Spot{1, 0};
}

/// Between their rims. Negative where they overlap.
inline double gapBetween(const ThingView& one, const ThingView& other) {
    return glm::distance(one.at, other.at) - one.radius - other.radius;
}

inline bool isWithin(const ThingView& one, const ThingView& other, double gap) {
    const double reach = gap + one.radius + other.radius;
    const Spot apart = other.at - one.at;
    return glm::dot(apart, apart) <= reach * reach;
}

/// Solid things are kept from overlapping, so touching allows a small gap.
inline bool touches(const ThingView& one, const ThingView& other) {
    constexpr double contact = 0.05;
    return isWithin(one, other, contact);
}

} // namespace durative
