#pragma once

#include <array>
#include <cstddef>

namespace durative {

/// The curves of some neighbouring slots in one dimension: `level = clamp(decaying · kept + base + slope · seconds)`.
struct Terms {
    static constexpr std::size_t slots = 8;

    std::array<float, slots> decaying{};
    std::array<float, slots> base{};
    std::array<float, slots> slope{};
};

/// What all slots of a dimension share at one tick.
struct SharedTerms {
    float kept = 1;
    float seconds = 0;
    float min = 0;
    float max = 1;
};

/// Loops in vector instructions. Arrays start on a cache line.
struct Kernels {
    const char* target;
    /// Writes `Terms::slots` levels for each of `count` terms.
    void (*show)(const Terms* terms, std::size_t count, SharedTerms shared, float* levels);
    /// Multiplies in place: the least that any tick could do, which benchmarks compare with.
    void (*multiply)(float* values, std::size_t count, float factor);
};

/// The best that this processor runs.
Kernels chooseKernels();

} // namespace durative
