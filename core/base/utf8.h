#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace durative {

/// Unless it is sound, it stands for one byte that begins no letter.
struct Utf8Letter {
    char32_t code = U'\uFFFD';
    /// In bytes.
    std::size_t size = 1;
    bool isSound = false;
};

Utf8Letter firstLetter(std::string_view bytes);

/// In code points.
std::ptrdiff_t letterCount(std::string_view text);

/// Valid UTF-8 on one line, with single spaces: whatever would break the line, or reorder it on a screen, becomes a
/// space. It is cut after so many letters.
std::string plainLine(std::string_view bytes, std::ptrdiff_t mostLetters);

/// A name for a file, of letters, digits and dashes, so that it cannot lead out of its folder. It may be empty.
std::string fileStemFor(std::string_view name, std::ptrdiff_t mostLetters);

} // namespace durative
