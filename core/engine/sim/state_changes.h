#pragma once

#include "core/engine/sim/trace.h"

namespace durative {

/// A state that begins, as things stand after all events of that instant.
struct StateChange {
    Micros at = 0;
    Target target = nobody;
    /// Its place in the character's `states`; absent where none holds.
    std::optional<std::size_t> state;

    bool operator==(const StateChange&) const = default;
};

/// From the player's time, at which each gets its first, up to and including `end`: towards nobody, and where states
/// can differ by target, towards each of its `names()`. In the order of time, and then of the targets.
std::vector<StateChange> stateChanges(Player player, Micros end, const Progress& progress = {});

/// Whether a speaker who is in this state says the line.
bool isSaid(const Line& line, const State& speaker);

} // namespace durative
