#pragma once

#include "core/arena/world.h"

namespace durative {

/// Plans the way round the solid things that a mover can see, as they now stand.
class DetourPlanner {
public:
    /// Gaps in metres.
    struct Ranges {
        double sight = 0;
        /// How wide it passes a predator, and anything else.
        double predatorMargin = 0;
        double margin = 0;
    };

    DetourPlanner(const World& world, const Thing& self, const Ranges& ranges)
        : _world(world), _self(self), _ranges(ranges) {}

    /// The points to pass on the way to `goal`, without that. Empty where nothing is in the way.
    [[nodiscard]] std::vector<Spot> plan(Spot goal);
    /// How many times it has tested a thing against a stretch of the way.
    [[nodiscard]] std::int64_t work() const { return _work; }

private:
    [[nodiscard]] double marginOf(const Thing& other) const {
        return other.kind == ThingKind::Predator ? _ranges.predatorMargin : _ranges.margin;
    }
    const Thing* firstInTheWay(Spot from, Spot to);
    void extend(std::vector<Spot>& route, Spot from, Spot to, int depth);

    const World& _world;
    const Thing& _self;
    Ranges _ranges;
    std::int64_t _work = 0;
};

} // namespace durative
