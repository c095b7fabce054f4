#pragma once

#include "core/arena/world.h"

// Motor schemas, after Arkin. Each gives a vector of length about 1 at its strongest. Rules weigh them, and sum them
// into a thing's `urge`. Ranges are in metres, between rims.

namespace durative {

/// Weakens over the last `slowWithin` metres, so that it comes to rest there.
Spot moveTo(const Thing& self, Spot goal, double slowWithin = 1);

/// The same, coming to rest at this gap from another thing. It never backs away.
Spot approach(const Thing& self, const Thing& other, double gap = 0, double slowWithin = 1);

/// Straight away from it: 1 at contact, and 0 from `range` on.
Spot avoid(const Thing& self, const Thing& other, double range);

/// The same, with a push to the side from what lies ahead, so that it walks round a thing and does not stall before it.
Spot skirt(const Thing& self, const Thing& other, double range);

/// The sum of `skirt` over the obstacles.
Spot avoidObstacles(const World& world, const Thing& self, double range = 1);

Spot avoidWalls(const World& world, const Thing& self, double range = 1);

/// Ahead, in slow random curves. It draws on the thing's luck, so call it once a step.
Spot wander(const World& world, Thing& self);

} // namespace durative
