#pragma once

#include "core/sim/trace.h"

namespace durative {

/// All that a run follows from. The character is valid, and so are the script and the preset for it.
struct Experiment {
    Character character;
    Script script;
    /// One of the character's, or empty for none.
    std::string preset;
    Micros duration = 0;

    [[nodiscard]] std::vector<Cue> cues(const Network& network) const {
        return schedule(network, script, findNamed(character.presets, preset), duration);
    }

    [[nodiscard]] Trace trace(const Progress& progress = {}) const {
        const auto network = compile(character);
        return {network, cues(*network), progress};
    }
};

} // namespace durative
