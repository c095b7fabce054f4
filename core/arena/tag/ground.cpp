#include "core/arena/tag/ground.h"

#include "core/arena/schemas.h"

#include <numbers>

namespace durative {
namespace {

/// The square of the distance from a point to the line between two others.
double squaredMiss(Spot point, Spot from, Spot to) {
    const Spot along = to - from;
    const double length = glm::dot(along, along);
    const double share = length > 0 ? std::clamp(glm::dot(point - from, along) / length, 0.0, 1.0) : 0;
    const Spot miss = point - from - along * share;
    return glm::dot(miss, miss);
}

} // namespace

bool isClearBetween(const World& world, Spot from, Spot to) {
    return std::ranges::none_of(world.things(), [&](const Thing& thing) {
        return thing.kind == ThingKind::Obstacle && squaredMiss(thing.at, from, to) < thing.radius * thing.radius;
    });
}

Spot escape(const World& world, const Thing& self, Spot threat) {
    constexpr int ways = 16;
    constexpr double lookAhead = 8;
    constexpr double wallMargin = 1.5;
    constexpr double safeMiss = 4;
    const Spot ahead = directionOf(self.heading);
    const Spot turn = directionOf(2 * std::numbers::pi / ways);
    Spot way = directionTo(threat, self.at);
    Spot best = way;
    double bestWorth = -HUGE_VAL;
    for (int i = 0; i < ways; ++i) {
        const Spot end = world.inside(self.at + way * lookAhead, wallMargin);
        const double miss = std::min(std::sqrt(squaredMiss(threat, self.at, end)), safeMiss);
        const double worth = glm::distance(end, threat) + glm::distance(end, self.at) + 3 * miss + glm::dot(way, ahead);
        if (worth > bestWorth) {
            best = directionTo(self.at, end);
            bestWorth = worth;
        }
        way = {way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x};
    }
    return best;
}

Spot spotBehind(const World& world, const Thing& obstacle, const Thing& self, Spot viewer) {
    constexpr double gap = 0.25;
    return world.inside(obstacle.at + directionTo(viewer, obstacle.at) * (obstacle.radius + self.radius + gap),
                        self.radius);
}

ThingId bestCover(const World& world, const Thing& self, Spot threat, ThingId used) {
    constexpr double safeMiss = 3;
    ThingId best = world.find(used) ? used : noThing;
    double least = HUGE_VAL;
    for (const Thing& obstacle : world.things()) {
        if (obstacle.kind != ThingKind::Obstacle || obstacle.id == used)
            continue;
        const Spot spot = spotBehind(world, obstacle, self, threat);
        const double miss = std::min(std::sqrt(squaredMiss(threat, self.at, spot)), safeMiss);
        const double cost = glm::distance(self.at, spot) - 0.7 * glm::distance(threat, spot) - 6 * miss;
        if (cost < least) {
            best = obstacle.id;
            least = cost;
        }
    }
    return best;
}

Spot moveRound(const Thing& self, const Thing& obstacle, Spot goal) {
    const double clearance = obstacle.radius + self.radius;
    if (squaredMiss(obstacle.at, self.at, goal) >= clearance * clearance)
        return moveTo(self, goal);
    const Spot inwards = directionTo(self.at, obstacle.at);
    const Spot side{-inwards.y, inwards.x};
    const double sine = std::min((clearance + 0.3) / glm::distance(self.at, obstacle.at), 1.0);
    const Spot tangent =
        inwards * std::sqrt(1 - sine * sine) + side * (glm::dot(goal - obstacle.at, side) < 0 ? -sine : sine);
    return tangent * glm::length(moveTo(self, goal));
}

} // namespace durative
