#pragma once

#include "core/analysis/contract/extremes.h"
#include "core/model/memories.h"

#include <cstdint>

namespace durative {

/// What a provocation may spend, and on what.
struct Provocation {
    static constexpr int mostImpulses = 1000;

    /// One of the character's dimensions or groups. A directed one may name its target, as in "anger[Bren]".
    std::string dimension;
    Direction direction = Direction::Up;
    /// At the most.
    int impulses = 6;
    Micros duration = 30 * microsPerSecond;
    /// Between any two impulses.
    Micros leastGap = 0;
    /// Empty for none.
    std::string preset;
    std::uint32_t seed = 1;
    /// What the character starts with.
    Memories memories;
};

struct Provoked {
    /// Without impulses that do not help, so it may have none.
    Script script;
    Extreme extreme;
    /// The furthest that one impulse gets, repeated at full intensity as early and as often as allowed.
    double byRepetition = 0;
    /// Of the dimension's bounds in that direction, where it has any: see `Verdict::pastGrace`.
    std::optional<double> pastGrace;

    [[nodiscard]] bool breaksBound() const { return pastGrace.value_or(0) > tolerance; }
};

/// Anneals whole scripts, on all cores: for the furthest level, and where that passes a bound but not its grace, for
/// the greatest debt. A search and no proof: another script may go further.
Provoked provoke(const Character& character, const Provocation& provocation, const Progress& progress = {});

/// The result and its caveat, in words.
std::string describe(const Provoked& provoked, const Provocation& provocation, const Character& character);

} // namespace durative
