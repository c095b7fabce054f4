#pragma once

#include <string_view>

namespace durative {

/// Changes A to Z only, whatever the locale.
constexpr char lowerLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// The longest start of a text that has at most so many bytes, and does not end inside a UTF-8 sequence.
constexpr std::string_view wholeLetters(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U)
        --bytes;
    return text.substr(0, bytes);
}

} // namespace durative
