#pragma once

#include <cstdint>
#include <string_view>

// Saved states and stored sweeps depend on these, so they must never change.

namespace durative {

/// FNV-1a.
constexpr std::uint64_t hashOfBytes(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return hash;
}

/// What SplitMix64 adds to its state for each number.
inline constexpr std::uint64_t splitMixStep = 0x9E3779B97F4A7C15U;

/// SplitMix64's next number from this state.
constexpr std::uint64_t splitMix(std::uint64_t state) {
    std::uint64_t bits = state + splitMixStep;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/// From 0 to just under 1.
constexpr double fractionOfBits(std::uint64_t bits) {
    return static_cast<double>(bits >> 11U) * 0x1p-53;
}

} // namespace durative
