#pragma once

#include "core/base/hashes.h"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <utility>

namespace durative {

/// SplitMix64: the same numbers with every compiler, which the standard's distributions do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : _state(seed) {}

    std::uint64_t bits() { return splitMix(std::exchange(_state, _state + splitMixStep)); }
    /// From 0 to just under 1.
    double share() { return fractionOfBits(bits()); }
    double between(double low, double high) { return low + (high - low) * share(); }
    bool chance(double probability) { return share() < probability; }
    /// With a mean of 0 and a standard deviation of 1.
    double normal() {
        const double radius = std::sqrt(-2 * std::log1p(-share()));
        return radius * std::cos(2 * std::numbers::pi * share());
    }
    /// `count` must not be 0.
    std::size_t below(std::size_t count) { return bits() % count; }

    /// An independent sequence for each number. This one is left as it is.
    [[nodiscard]] Random stream(std::uint64_t number) const { return Random(splitMix(splitMix(_state) + number)); }

private:
    std::uint64_t _state;
};

} // namespace durative
