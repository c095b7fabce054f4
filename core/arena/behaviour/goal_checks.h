#pragma once

#include "core/arena/behaviour/behaviour.h"

namespace durative {

/// Refuses a goal that needs itself, or that is too deep or too large, so that every tick ends soon. Warns of a goal
/// that the root never leads to.
void checkGoals(const BehaviourLibrary& library, Diagnostics& diagnostics);

} // namespace durative
