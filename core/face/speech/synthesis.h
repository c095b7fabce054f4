#pragma once

#include "core/face/speech/sound.h"
#include "core/face/speech/tone.h"

#include <filesystem>

namespace durative {

/// A line as espeak-ng speaks it, at its own pace.
struct Synthesis {
    struct WordStart {
        Micros at = 0;
        /// Its place in `Line::words`. espeak-ng runs some words together, so not all have a start.
        std::size_t word = 0;
    };
    struct Phoneme {
        Micros start = 0;
        Micros stop = 0;
        std::string ipa;
    };

    /// Rising in both time and word.
    std::vector<WordStart> words;
    /// In time order, without pauses.
    std::vector<Phoneme> phonemes;
    Sound samples;
};

/// Runs `durative-voice`. Throws `std::runtime_error`, with the reason, where that gives no words.
Synthesis synthesise(const std::filesystem::path& program, const Line& line, const Tone& tone);

} // namespace durative
