#pragma once

#include "core/face/speech/synthesis.h"

namespace durative {

/// When things happen in a line's recording.
struct Alignment {
    /// One for each of the line's words, or one for all the sound of a line that has none.
    std::vector<Word> words;
    Lips lips;
    /// Else they are spread over the sound, and the lips follow its loudness and its hiss.
    bool foundWords = false;
};

/// `heard` is what `listenTo` gave for the line. Throws `std::runtime_error` where it is silent.
Alignment alignmentOf(const Line& line, const Synthesis& heard);

/// The same with other times for its words, which the lips follow. There must be as many.
Alignment retimed(const Line& line, std::vector<Word> words);

/// From the first sound to the last. Throws `std::runtime_error` where there is none.
std::pair<Micros, Micros> soundingSpan(const Sound& sound);

} // namespace durative
