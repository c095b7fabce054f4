#pragma once

#include "core/engine/sim/envelope.h"

#include <array>
#include <bit>

// Decaying stimuli add up to a smooth curve, so over a short window one power series stands for any number of them.
namespace durative {

/// A stretch of time whose length is a power of two, and which starts at a multiple of that. So it follows from the
/// time alone, however that was reached. A series' variable runs from -1 at its start to 1 at its end.
struct SeriesWindow {
    Micros start = 0;
    Micros length = 1;

    /// The greatest length that is no more than so many seconds, from a microsecond to some thousand years.
    static Micros lengthWithin(double seconds) {
        return static_cast<Micros>(
            std::bit_floor(static_cast<std::uint64_t>(std::clamp(seconds * microsPerSecond, 1.0, 0x1p56))));
    }
    static SeriesWindow around(Micros time, Micros length) { return {time - time % length, length}; }

    [[nodiscard]] Micros end() const { return start + length; }
    [[nodiscard]] double variableAt(Micros time) const {
        return 2 * static_cast<double>(time - start) / static_cast<double>(length) - 1;
    }
};

/// Adds the series of a stimulus that begins to decay `delay` seconds after its birth. Its curve is continued smoothly
/// to both ends of the window.
template <std::size_t count>
[[gnu::always_inline]] inline void addDecaySeries(std::array<double, count>& series, const SeriesWindow& window,
                                                  Shape shape, Micros born, double delay, double halfLife,
                                                  double peak) {
    constexpr double secondsInMicro = 1.0 / microsPerSecond;
    const double half = static_cast<double>(window.length) * (secondsInMicro / 2);
    const double pace = 1 / halfLife;
    const double middle = (static_cast<double>(window.start - born) * secondsInMicro + half - delay) * pace;
    const double step = half * pace;
    if (shape == Shape::Linear) {
        series[0] += peak * (1 - middle / 2);
        series[1] -= peak * step / 2;
        return;
    }
    // The curve's derivative is the curve times `rate`, or for a gaussian times `rate + bend · x`.
    const bool isGaussian = shape == Shape::Gaussian;
    const double rate = -std::numbers::ln2 * step * (isGaussian ? 2 * middle : 1);
    const double bend = -2 * std::numbers::ln2 * step * step;
    static constexpr auto reciprocals = [] {
        std::array<double, count> all{};
        for (std::size_t power = 0; power < count; ++power)
            all[power] = 1 / static_cast<double>(power + 1);
        return all;
    }();
    double before = 0;
    double term = peak * std::exp2(isGaussian ? -middle * middle : -middle);
#pragma GCC unroll 16
    for (std::size_t power = 0; power < count; ++power) {
        series[power] += term;
        const double next =
            term * (rate * reciprocals[power]) + (isGaussian ? before * (bend * reciprocals[power]) : 0);
        before = term;
        term = next;
    }
}

/// From when a stimulus that begins to decay `delay` seconds after its birth is worth no more than 2^-bits of its peak;
/// or `never`.
inline Micros fadeEnd(Shape shape, Micros born, double delay, double halfLife, double bits = 52) {
    constexpr double longest = 1e11;
    const double life = delay + halfLife * (shape == Shape::Linear     ? 2
                                            : shape == Shape::Gaussian ? std::sqrt(bits)
                                                                       : bits);
    return life > longest ? never : born + static_cast<Micros>(std::ceil(life * microsPerSecond));
}

} // namespace durative
