#pragma once

#include "app/voice/sound_file.h"
#include "core/face/speech/sound.h"

#include <iostream>

// The lines that the program writes, with times in milliseconds. Where it fails, the last is "error REASON".

namespace durative::voice {

/// `place` counts code points from 0.
inline void reportWord(int at, std::size_t place) {
    std::cout << "word " << at << ' ' << place << '\n';
}

/// In the International Phonetic Alphabet; empty for a pause. It ends the one before.
inline void reportPhoneme(int at, std::string_view ipa) {
    std::cout << "phoneme " << at << ' ' << ipa << '\n';
}

/// The last line, which 16-bit integers follow.
inline void reportSamples(const Recording& recording) {
    const Sound samples = resampled(recording, sampleRate);
    std::cout << "samples " << sampleRate << '\n';
    std::cout.write(reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * 2);
}

} // namespace durative::voice
