#pragma once

#include "core/engine/run.h"

namespace durative {

// A live performance may last all day, and is run again at each order. So that this costs the same at every hour, the
// run starts from a moment in the recent past, which moves forward as events gather.

/// A face takes this long to forget what its muscles did, so a run shows it truly only this long after its start.
inline constexpr Micros faceMemory = 20 * microsPerSecond;

struct RecentStart {
    Mind mind;
    /// The first time whose events it has not had.
    Micros from = 0;

    [[nodiscard]] bool serves(Micros time) const { return from == 0 || from + faceMemory <= time; }
};

/// A later start for a run that has grown long, or nothing while it is short. It serves `earliestNeeded`, with the
/// lines and poses that then show. The life must have a mind.
std::optional<RecentStart> laterStart(const Life& life, Micros earliestNeeded);

/// How far ahead of the present a run must reach, where the mind can act by itself.
inline constexpr Micros mindLookahead = 15 * microsPerSecond;

} // namespace durative
