#include "core/arena/schemas.h"

namespace durative {

Spot moveTo(const Thing& self, Spot goal, double slowWithin) {
    const Spot way = goal - self.at;
    const double scale = std::max(glm::length(way), slowWithin);
    return scale > 0 ? way / scale : Spot{};
}

Spot approach(const Thing& self, const Thing& other, double gap, double slowWithin) {
    const double left = gapBetween(self, other) - gap;
    return left > 0 ? directionTo(self.at, other.at) * (left / std::max(left, slowWithin)) : Spot{};
}

Spot avoid(const Thing& self, const Thing& other, double range) {
    if (range <= 0 || !isWithin(self, other, range))
        return {};
    return directionTo(other.at, self.at) * std::min(1.0, 1 - gapBetween(self, other) / range);
}

Spot skirt(const Thing& self, const Thing& other, double range) {
    const Spot away = avoid(self, other, range);
    if (away == Spot{})
        return {};
    const Spot ahead = directionOf(self.heading);
    const Spot across{-away.y, away.x};
    const double headOn = std::max(0.0, -glm::dot(ahead, directionTo(other.at, self.at)));
    return away + across * (glm::dot(across, ahead) >= 0 ? headOn : -headOn);
}

Spot avoidObstacles(const World& world, const Thing& self, double range) {
    Spot sum{};
    for (const Thing& other : world.things())
        if (other.kind == ThingKind::Obstacle && isWithin(self, other, range))
            sum += skirt(self, other, range);
    return sum;
}

Spot avoidWalls(const World& world, const Thing& self, double range) {
    if (range <= 0)
        return {};
    const auto push = [&](double distance) { return std::max(0.0, 1 - (distance - self.radius) / range); };
    const Spot rest = world.size() - self.at;
    return {push(self.at.x) - push(rest.x), push(self.at.y) - push(rest.y)};
}

Spot wander(const World& world, Thing& self) {
    constexpr double memorySeconds = 1.5;
    constexpr double swing = 0.2; // radians
    const double kept = std::exp(-world.stepSeconds() / memorySeconds);
    self.whim = self.whim * kept + self.random.between(-swing, swing) * std::sqrt(1 - kept * kept);
    return directionOf(self.heading + self.whim);
}

} // namespace durative
