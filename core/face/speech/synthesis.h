#pragma once

#include "core/base/progress.h"
#include "core/face/speech/sound.h"
#include "core/face/speech/tone.h"

#include <filesystem>

namespace durative {

/// A line as it is spoken at its own pace, by a synthesiser or in a recording.
struct Synthesis {
    struct WordStart {
        Micros at = 0;
        /// Its place in `Line::words`. Some words are run together, so not all have a start.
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

// These run `durative-voice`, and throw `std::runtime_error` with the reason where that gives no sound.

/// It has words and phonemes.
Synthesis synthesise(const std::filesystem::path& program, const Line& line, const Tone& tone);

/// It has words and phonemes only where the line is English, and they were found in the file.
Synthesis listenTo(const std::filesystem::path& program, const std::filesystem::path& file, const Line& line,
                   const Progress& progress = {});

/// The line's text, with a space for each sign that has no time in it, which a voice would read out by name.
std::string heardText(const Line& line);
/// Its tag in lower case, with hyphens.
std::string voiceLanguage(const Line& line);
bool isEnglish(const Line& line);

} // namespace durative
