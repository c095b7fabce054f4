#pragma once

#include "core/formats/export/run_csv.h"

// A run as W3C EmotionML 1.0. Values are rescaled from each dimension's range to 0..1.

namespace durative {

struct ExportedRun {
    const Character& character;
    /// As it was lived.
    const Script& script;
    /// At the start of the cues that were scheduled from the script.
    Player player;
    Micros duration = 0;
    /// As it was written, where a mind has lived through it.
    const Script* written = nullptr;
};

/// An emotion for each cue, then each dimension's trace. From it `scriptFromEmotionMl` gives the run again.
void writeLevelsEmotionMl(ExportedRun run, double rateHz, const TextSink& sink, const Progress& progress = {});

/// An emotion for each activation.
void writeActivationsEmotionMl(ExportedRun run, const TextSink& sink, const Progress& progress = {});

} // namespace durative
