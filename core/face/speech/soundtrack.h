#pragma once

#include "core/engine/sim/trace.h"
#include "core/face/speech/voice.h"

namespace durative {

/// Of one call of `soundtrack`; it bounds the memory.
inline constexpr Micros longestSoundtrack = 3 * 3600 * microsPerSecond;

/// A run's sound from one time to another. Pieces that meet join without a seam. Each line has the tone of the state
/// at its start; one that cannot be spoken is silent. The trace must be of this character and script.
/// Throws `std::runtime_error` past `longestSoundtrack`.
Sound soundtrack(Voice& voice, const Character& character, const Script& script, const Trace& trace, Micros from,
                 Micros to, const Progress& progress = {});

/// A whole WAV file.
std::string wavBytes(std::span<const std::int16_t> samples);

} // namespace durative
