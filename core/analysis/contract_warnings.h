#pragma once

#include "core/model/character.h"
#include "core/model/progress.h"

namespace durative {

/// Warns of each mood that steady input would pin at its limit: one impulse at full intensity every five seconds for
/// up to an hour, after which the mood is still within a twentieth of its range from the limit as the next one comes.
void findPinnedMoods(const Character& character, Diagnostics& diagnostics, const Progress& progress = {});

/// Warns of bounds that cannot break.
void findIdleBounds(const Character& character, Diagnostics& diagnostics);

/// Warns of expectations that cannot fail, or that come after the end of their script.
void findIdleExpectations(const Character& character, Diagnostics& diagnostics);

} // namespace durative
