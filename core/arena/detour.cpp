#include "core/arena/detour.h"

#include <utility>

namespace durative {
namespace {

double lengthThrough(Spot from, const std::vector<Spot>& route, Spot to) {
    double length = 0;
    for (const Spot point : route)
        length += glm::distance(std::exchange(from, point), point);
    return length + glm::distance(from, to);
}

} // namespace

std::vector<Spot> DetourPlanner::plan(Spot goal) {
    constexpr int depth = 2;
    std::vector<Spot> route;
    extend(route, _self.at, goal, depth);
    return route;
}

const Thing* DetourPlanner::firstInTheWay(Spot from, Spot to) {
    const Spot along = directionTo(from, to);
    double nearest = glm::distance(from, to);
    const Thing* first = nullptr;
    _work += std::ssize(_world.things()) - 1;
    for (const Thing& other : _world.things()) {
        if (!other.isSolid() || other.id == _self.id || !isWithin(_self, other, _ranges.sight))
            continue;
        const Spot offset = other.at - from;
        const double ahead = glm::dot(offset, along);
        const double aside = std::abs(offset.x * along.y - offset.y * along.x);
        // Half the berth counts as clear, so that a stretch to a point beside a thing is not blocked by that thing.
        if (ahead > 0 && ahead < nearest && aside < other.radius + _self.radius + marginOf(other) / 2) {
            nearest = ahead;
            first = &other;
        }
    }
    return first;
}

/// Tries both sides of the first thing in the way, and keeps the shorter.
void DetourPlanner::extend(std::vector<Spot>& route, Spot from, Spot to, int depth) {
    const Thing* blocker = depth > 0 ? firstInTheWay(from, to) : nullptr;
    if (!blocker)
        return;
    const Spot along = directionTo(from, to);
    const Spot berth = Spot{-along.y, along.x} * (blocker->radius + _self.radius + marginOf(*blocker));
    std::vector<Spot> best;
    for (const Spot beside : {blocker->at + berth, blocker->at - berth}) {
        if (_world.inside(beside, _self.radius) != beside)
            continue;
        std::vector<Spot> way;
        extend(way, from, beside, depth - 1);
        way.push_back(beside);
        extend(way, beside, to, depth - 1);
        if (best.empty() || lengthThrough(from, way, to) < lengthThrough(from, best, to))
            best = std::move(way);
    }
    route.insert(route.end(), best.begin(), best.end());
}

} // namespace durative
