#pragma once

#include "core/model/line.h"

#include <string_view>

// Words and their times, from the text alone. Impulses are timed to them, so these rules are part of the format:
// a change here changes the results of stored scripts.

namespace durative {

struct Letter {
    char32_t code = 0;
    /// Its first byte in the text, and the one after its last.
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// The code points of valid UTF-8.
std::vector<Letter> lettersOf(std::string_view text);

/// Whether it is spoken, or shapes a pause. Pictures and ornaments do neither.
bool isHeard(char32_t code);

/// Times are whole hundredths of a second. A `rate` of 2 halves them.
std::vector<Word> timedWords(std::string_view text, double rate);

/// The start of the first word that ends after this byte, or else the stop of the last.
Micros timeOfPlace(const std::vector<Word>& words, std::size_t byte);

/// The language that the text's alphabet suggests; English for the Latin one.
std::string_view likelyLanguage(std::string_view text);

} // namespace durative
