#pragma once

#include "core/engine/sim/network.h"

#include <algorithm>
#include <limits>

namespace durative {

/// Below this intensity a filtered peak shrinks to nothing, though the sigmoid does not.
inline constexpr double faintIntensity = 0.05;

/// A new stimulus, as its effect's filters make it.
struct Arrival {
    std::size_t wire = 0;
    std::size_t dimension = 0;
    /// Before it is scaled to the room that the dimension has left.
    double peak = 0;
    Envelope envelope;
};

/// Step 2 of the model, given a function from a dimension's number to its level.
template <class LevelOf>
Arrival arrivalOn(const Network& network, std::size_t wireNumber, double intensity, LevelOf&& levelOf) {
    constexpr double leastDurationFactor = 0.01;
    const Network::Wire& wire = network.wires[wireNumber];
    const auto filterOn = [&](FilterTarget target) -> const auto& {
        return wire.filters[static_cast<std::size_t>(target)];
    };
    const auto stretch = [&](double& duration, FilterTarget target) {
        if (const auto& filter = filterOn(target))
            duration *= std::max(filter->shifted(levelOf)(intensity), leastDurationFactor);
    };

    Arrival arrival{wireNumber, wire.dimension, wire.gain * intensity, network.dimensions[wire.dimension].envelope};
    if (const auto& filter = filterOn(FilterTarget::Peak))
        arrival.peak =
            wire.gain * std::max(filter->shifted(levelOf)(intensity), 0.0) * std::min(1.0, intensity / faintIntensity);
    stretch(arrival.envelope.onset, FilterTarget::Onset);
    stretch(arrival.envelope.sustain, FilterTarget::Sustain);
    stretch(arrival.envelope.decay, FilterTarget::Decay);
    arrival.envelope.decay = std::max(arrival.envelope.decay, std::numeric_limits<double>::denorm_min());
    return arrival;
}

/// Whether a dimension fired, or else the first reason why not.
enum class Firing { Fired, NoThreshold, NoPush, TooWeak, TooSoon };

/// What one impulse did in one dimension.
struct Reception {
    std::size_t dimension = 0;
    std::vector<Arrival> arrivals;
    /// The sum of their peaks.
    double push = 0;
    /// What was due, plus the push: what the threshold is compared with.
    double reach = 0;
    /// The share of the peaks that there was room for.
    double scale = 1;
    Firing firing = Firing::NoThreshold;
};

} // namespace durative
