#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace durative {

/// Of eight bytes at the most.
constexpr std::uint64_t fromLittleEndian(std::string_view bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        value |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    return value;
}

inline void appendLittleEndian(std::string& bytes, std::uint64_t value, std::size_t width) {
    for (std::size_t i = 0; i < width; ++i)
        bytes.push_back(static_cast<char>(value >> (8 * i)));
}

} // namespace durative
