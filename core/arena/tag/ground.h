#pragma once

#include "core/arena/world.h"

// What the ground offers to those who chase and hide.

namespace durative {

/// Whether no obstacle stands between two spots.
bool isClearBetween(const World& world, Spot from, Spot to);

/// A motor schema: away from a threat, bending towards open ground so as not to be cornered.
Spot escape(const World& world, const Thing& self, Spot threat);

/// Close by the obstacle, on the side away from `viewer`.
Spot spotBehind(const World& world, const Thing& obstacle, const Thing& self, Spot viewer);

/// The obstacle to hide behind: a near one, that the threat is far from, and `used` only if there is no other.
/// `noThing` where there is none.
ThingId bestCover(const World& world, const Thing& self, Spot threat, ThingId used);

/// A motor schema: to a spot by an obstacle, round it where it is in the way.
Spot moveRound(const Thing& self, const Thing& obstacle, Spot goal);

} // namespace durative
