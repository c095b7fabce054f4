#pragma once

#include "core/engine/mind/life.h"
#include "core/engine/sim/trace.h"

namespace durative {

/// All that a run follows from. The character is valid, and so are the script and the preset for it.
struct Experiment {
    Character character;
    Script script;
    /// One of the character's, or empty for none.
    std::string preset;
    Micros duration = 0;
    /// What the character starts with.
    Memories memories;

    /// The network is the character's, or that of a variant of it. The experiment must outlive the life.
    [[nodiscard]] Life life(const std::shared_ptr<const Network>& network, const Progress& progress = {}) const {
        return liveThrough(character, network, script, findNamed(character.presets, preset), duration, memories,
                           progress);
    }

    [[nodiscard]] std::vector<Cue> cues(const Network& network) const {
        return life({std::shared_ptr<const Network>(), &network}).cues;
    }

    [[nodiscard]] Trace trace(const Progress& progress = {}) const {
        const auto network = compile(character);
        return {network, life(network, partOf(progress, 0, 0)).cues, progress};
    }
};

} // namespace durative
