#pragma once

#include <cstddef>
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

} // namespace durative
