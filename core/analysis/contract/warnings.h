#pragma once

#include "core/base/progress.h"
#include "core/model/character.h"

// The warnings that take a run to find. With those of reading and of `findPointless`, they are all that there are, and
// the studio, `run` and `check` show the same.

namespace durative {

/// Warns of bounds that cannot break, of what `findIdle` finds in its scripts, and of each mood that steady input would
/// pin: one impulse at full intensity every five seconds for up to an hour, after which the mood is still within a
/// twentieth of its range from the limit as the next one comes. `isGivenScript` where one from a file will play.
void findWarnings(const Character& character, Diagnostics& diagnostics, const Progress& progress = {},
                  bool isGivenScript = false);

/// Warns of heard lines that the character cannot feel, of a bound that would break after the end, and of expectations
/// that cannot fail or come after the end.
void findIdle(const Script& script, const Character& character, Diagnostics& diagnostics,
              const Progress& progress = {});

} // namespace durative
