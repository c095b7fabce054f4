#pragma once

#include "core/engine/sim/arrival.h"

namespace durative {

/// The way of one impulse with one valence through a network, laid out flat. Each step of the model then runs over all
/// of it in turn, which lets the processor work on several filters at once.
struct Route {
    /// A sigmoid's four parts, by `SigmoidPart`.
    static constexpr std::size_t partCount = 4;

    struct Shift {
        /// Among the readings.
        std::uint32_t reading = 0;
        /// Among the parts.
        std::uint32_t part = 0;
        double gain = 0;
    };
    /// A wire to a dimension that takes pushes.
    struct Push {
        /// Among `pushed`.
        std::uint32_t sum = 0;
        double gain = 0;
    };

    /// `takesPushes` is by dimension.
    Route(const Network& network, const Trigger& impulse, const std::vector<bool>& takesPushes);

    /// The sum of the new peaks in each of `pushed`, which lasts until the next call. `levelOf` takes a dimension.
    template <class LevelOf>
    std::span<const double> pushesOf(double intensity, LevelOf&& levelOf) {
        for (std::size_t i = 0; i < _read.size(); ++i)
            _readings[i] = levelOf(_read[i]);
        std::ranges::copy(_ownParts, _parts.begin());
        for (const Shift& shift : _shifts)
            _parts[shift.part] += shift.gain * _readings[shift.reading];
        for (std::size_t i = 0; i < _sums.size(); ++i)
            _sums[i] = _unfilteredGains[i] * intensity;
        for (std::size_t first = 0; first < _parts.size(); first += partCount) {
            double& midpoint = _parts[first + static_cast<std::size_t>(SigmoidPart::Midpoint)];
            midpoint = std::exp(-_parts[first + static_cast<std::size_t>(SigmoidPart::Slope)] * (intensity - midpoint));
        }
        const double faintness = std::min(1.0, intensity / faintIntensity);
        for (const double* part = _parts.data(); const Push& push : _filtered) {
            const auto [low, high, power] = std::array{part[0], part[1], part[2]};
            _sums[push.sum] += push.gain * std::max(low + (high - low) / (1 + power), 0.0) * faintness;
            part += partCount;
        }
        return _sums;
    }
    [[nodiscard]] std::size_t bytes() const;

    /// The dimensions that it reaches and that take pushes, in order.
    std::vector<std::uint32_t> pushed;
    /// Its wires to all other dimensions.
    std::vector<std::size_t> otherWires;

private:
    /// The dimensions that its filters read.
    std::vector<std::uint32_t> _read;
    std::vector<Shift> _shifts;
    std::vector<Push> _filtered;
    /// Of each of those in turn.
    std::vector<double> _ownParts;
    /// By sum.
    std::vector<double> _unfilteredGains;

    // Scratch space.
    std::vector<double> _readings;
    std::vector<double> _parts;
    std::vector<double> _sums;
};

} // namespace durative
