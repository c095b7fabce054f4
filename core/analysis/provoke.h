#pragma once

#include "core/analysis/extremes.h"

#include <cstdint>

namespace durative {

/// What a provocation may spend, and on what.
struct Provocation {
    static constexpr int mostImpulses = 1000;

    /// Must be one of the character's.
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
};

struct Provoked {
    /// Without impulses that do not help, so it may have none.
    Script script;
    Extreme extreme;
    /// The furthest that one impulse gets, repeated at full intensity as early and as often as allowed.
    double byRepetition = 0;
};

/// Anneals whole scripts, on all cores. A search and no proof: another script may go further.
Provoked provoke(const Character& character, const Provocation& provocation, const Progress& progress = {});

/// The result and its caveat, in words.
std::string describe(const Provoked& provoked, const Provocation& provocation, const Character& character);

} // namespace durative
