#pragma once

#include "core/face/pose/lips.h"

// Which shape of the mouth a sound or a letter has.

namespace durative {

/// For one phoneme in the International Phonetic Alphabet: two for a diphthong, and none for a mere modifier.
std::vector<Viseme> visemesOfPhoneme(std::string_view ipa);

/// A guess from the letters, for when there is no voice. Outside the Latin, Greek and Cyrillic alphabets the mouth
/// only opens and narrows in time with the words.
Lips spelledLips(const Line& line);

} // namespace durative
