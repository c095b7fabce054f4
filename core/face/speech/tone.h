#pragma once

#include "core/engine/sim/state.h"

namespace durative {

/// How a line sounds. It never changes when its words come.
struct Tone {
    Look look = Look::Youth;
    /// On espeak-ng's scales, from 0 to 99.
    int pitch = 50;
    int range = 50;
    /// A factor on the samples.
    double loudness = 0.7;
    /// `Appearance::voice`.
    std::string voice;
};

/// Each dimension with a built-in expression colours the voice by its level. The state must be the character's.
Tone toneOf(const Character& character, const State& state);

} // namespace durative
