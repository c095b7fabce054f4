#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace durative {

/// The straight parts of the curves of some neighbouring slots in one dimension. It fills a cache line.
struct Lines {
    static constexpr std::size_t width = 8;

    std::array<float, width> base{};
    std::array<float, width> slope{};
};

/// One dimension of a crowd in floats: `level = clamp(decaying · kept + base + slope · seconds)`.
struct SweepTerms {
    /// The slots whose levels fill a cache line.
    static constexpr std::size_t groupSize = 16;

    /// Of slots, in whole groups.
    std::size_t count = 0;
    const float* decaying = nullptr;
    /// Null where all lie flat at `rest`.
    const Lines* lines = nullptr;
    float rest = 0;
    float kept = 1;
    float seconds = 0;
    float min = 0;
    float max = 1;
};

/// A latch in floats: it is closed while `sign · level` is at least `opens`, once that has reached `closes`.
struct LatchTerms {
    float sign = 1;
    float closes = 0;
    float opens = 0;
};

/// Loops in vector instructions. Arrays start on a cache line.
struct Kernels {
    const char* target;
    void (*sweep)(const SweepTerms& terms, float* levels);
    /// Each of `count` bytes has a bit for each of `Lines::width` slots, which is set while its latch is closed.
    void (*latch)(LatchTerms terms, const float* levels, std::size_t count, std::uint8_t* closed);
    /// Multiplies in place: the least that any tick could do, which benchmarks compare with.
    void (*multiply)(float* values, std::size_t count, float factor);
};

/// Those that this processor runs, with the best first.
std::vector<Kernels> supportedKernels();

} // namespace durative
