#pragma once

#include <cstddef>
#include <cstdint>

namespace durative {

/// SplitMix64: the same numbers with every compiler, which the standard's distributions do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : _state(seed) {}

    std::uint64_t bits() {
        std::uint64_t mixed = _state += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }
    /// From 0 to just under 1.
    double share() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * share(); }
    bool chance(double probability) { return share() < probability; }
    /// `count` must not be 0.
    std::size_t below(std::size_t count) { return bits() % count; }

    /// An independent sequence for each number. This one is left as it is.
    [[nodiscard]] Random stream(std::uint64_t number) const {
        return Random(Random(Random(_state).bits() + number).bits());
    }

private:
    std::uint64_t _state;
};

} // namespace durative
