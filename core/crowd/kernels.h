#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace durative {

/// The straight parts of the curves of some neighbouring slots in one dimension. It fills a cache line.
struct Lines {
    static constexpr std::size_t width = 8;

    std::array<float, width> base{};
    std::array<float, width> slope{};
};

/// One dimension of a crowd in floats: `level = clamp(decaying · kept + base + slope · seconds)`.
struct Terms {
    /// In `Lines`.
    std::size_t count = 0;
    const float* decaying = nullptr;
    const Lines* lines = nullptr;
    /// A bit for each of `lines`. Where it is clear they are all flat at `rest`, and need not be read.
    const std::uint64_t* stirred = nullptr;
    float rest = 0;
    float kept = 1;
    float seconds = 0;
    float min = 0;
    float max = 1;
};

/// Loops in vector instructions. Arrays start on a cache line.
struct Kernels {
    const char* target;
    void (*show)(Terms terms, float* levels);
    /// Multiplies in place: the least that any tick could do, which benchmarks compare with.
    void (*multiply)(float* values, std::size_t count, float factor);
};

/// The best that this processor runs.
Kernels chooseKernels();

} // namespace durative
