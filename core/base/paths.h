#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Paths become text and back only here. The standard's narrow forms use a code page on Windows, and lose letters.

namespace durative {

inline std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

/// With forward slashes on every system.
inline std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace durative
