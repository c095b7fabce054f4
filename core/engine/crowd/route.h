#pragma once

#include "core/engine/sim/arrival.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace durative {

/// The little of a wire that its peak depends on. Where no duration is filtered, it does the work of `arrivalOn`.
struct Route {
    Route(const Network::Wire& wire, bool keepsEnvelope)
        : dimension(static_cast<std::uint32_t>(wire.dimension)), isPlain(keepsEnvelope), gain(wire.gain) {
        if (const auto& filter = wire.filters[static_cast<std::size_t>(FilterTarget::Peak)]) {
            isFiltered = true;
            sigmoid = {filter->sigmoid.low, filter->sigmoid.high, filter->sigmoid.midpoint, filter->sigmoid.slope};
            shifts = filter->shifts;
        }
    }

    template <class LevelOf>
    [[nodiscard]] double peak(double intensity, LevelOf&& levelOf) const {
        if (!isFiltered)
            return gain * intensity;
        std::array<double, 4> parts = sigmoid;
        for (const Network::Shift& shift : shifts)
            parts[static_cast<std::size_t>(shift.on)] += shift.gain * levelOf(shift.from);
        const auto [low, high, midpoint, slope] = parts;
        const double filtered = low + (high - low) / (1 + std::exp(-slope * (intensity - midpoint)));
        return gain * std::max(filtered, 0.0) * std::min(1.0, intensity / faintIntensity);
    }

    std::uint32_t dimension;
    /// Its dimension needs the peak alone.
    bool isPlain;
    bool isFiltered = false;
    double gain;
    /// By `SigmoidPart`.
    std::array<double, 4> sigmoid{};
    std::span<const Network::Shift> shifts;
};

} // namespace durative
