#pragma once

#include "core/sim/trace.h"

namespace durative {

// A live performance may last all day, and is run again at each order. So that this costs the same at every hour, the
// run starts from a state in the recent past, which moves forward as events gather.

/// A later start for a run that has grown long, or nothing while it is short. The state leaves out the cues after its
/// own time. It is early enough for the face at `earliestNeeded`, with the lines and poses that then show.
std::optional<State> laterStart(const Trace& trace, const Script& script, Micros earliestNeeded);

/// The first time whose events a run from this state must apply.
inline Micros firstOpenTime(const std::optional<State>& start) {
    return start ? start->now() + 1 : 0;
}

/// A face takes this long to forget what its muscles did, so a run shows it truly only this long after its start.
inline constexpr Micros faceMemory = 20 * microsPerSecond;

} // namespace durative
