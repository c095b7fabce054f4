#pragma once

#include "core/arena/world.h"

namespace durative {

/// Takes one step for each thing that moves, by its urge, and clears the urge. Then parts solid things that overlap.
void moveBodies(World& world);

} // namespace durative
