#include "core/arena/bodies.h"

#include <numbers>

namespace durative {
namespace {

/// The shares of the way to the wanted speed and spin that one step covers.
struct Easing {
    double speed = 1;
    double spin = 1;
};

void turnBody(Thing& body, double offCourse, double strength, double seconds, const Easing& easing) {
    constexpr double eagerness = 5; // radians a second, for each radian off course
    constexpr double nearlyAbout = 2.6;
    constexpr double faint = 0.3;
    // With the goal behind it, either way round will do, so it keeps to the one that it has begun.
    if (std::abs(offCourse) > nearlyAbout && offCourse * body.spin < 0)
        offCourse = -offCourse;
    const double wanted = std::clamp(offCourse * std::min(eagerness, 1 / seconds), -body.sort->turn, body.sort->turn) *
                          std::min(1.0, strength / faint);
    body.spin += (wanted - body.spin) * easing.spin;
    body.heading = std::remainder(body.heading + body.spin * seconds, 2 * std::numbers::pi);
}

void driveBody(Thing& body, double seconds, const Easing& easing) {
    const double strength = std::min(1.0, glm::length(body.urge));
    const double offCourse =
        strength > 0 ? std::remainder(std::atan2(body.urge.y, body.urge.x) - body.heading, 2 * std::numbers::pi) : 0;
    turnBody(body, offCourse, strength, seconds, easing);
    body.speed += (body.topSpeed * strength * std::max(0.0, std::cos(offCourse)) - body.speed) * easing.speed;
    body.at += directionOf(body.heading) * body.speed * seconds;
    body.urge = {};
}

} // namespace

void moveBodies(World& world) {
    constexpr double speedLag = 0.2;
    constexpr double spinLag = 0.1;
    const double seconds = world.stepSeconds();
    const Easing easing{1 - std::exp(-seconds / speedLag), 1 - std::exp(-seconds / spinLag)};
    for (Thing& body : world.things())
        if (body.moves())
            driveBody(body, seconds, easing);
    for (Thing& body : world.things()) {
        if (!body.moves())
            continue;
        for (Thing& other : world.things()) {
            if (!isWithin(body, other, 0) || !other.isSolid() || other.id == body.id)
                continue;
            const Spot push = directionTo(other.at, body.at) * -gapBetween(body, other) * (other.moves() ? 0.5 : 1.0);
            body.at += push;
            if (other.moves())
                other.at = world.inside(other.at - push, other.radius);
        }
        body.at = world.inside(body.at, body.radius);
    }
}

} // namespace durative
