#pragma once

#include "core/arena/world.h"

namespace durative {

/// Plans the way round the solid things that a mover can see, as they now stand.
class DetourPlanner {
public:
    /// `sight` and `margin` are gaps in metres: how far it sees, and how wide a berth it gives.
    DetourPlanner(const World& world, const Thing& self, double sight, double margin)
        : _world(world), _self(self), _sight(sight), _margin(margin) {}

    /// The points to pass on the way to `goal`, without that. Empty where nothing is in the way.
    [[nodiscard]] std::vector<Spot> plan(Spot goal);
    /// How many times it has tested a thing against a stretch of the way.
    [[nodiscard]] int work() const { return _work; }

private:
    const Thing* firstInTheWay(Spot from, Spot to);
    void extend(std::vector<Spot>& route, Spot from, Spot to, int depth);

    const World& _world;
    const Thing& _self;
    double _sight;
    double _margin;
    int _work = 0;
};

} // namespace durative
