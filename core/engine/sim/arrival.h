#pragma once

#include "core/engine/sim/network.h"
#include "core/engine/sim/single.h"

#include <algorithm>
#include <limits>
#include <span>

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
    /// Whom it is towards, in a directed dimension.
    Target target = nobody;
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

/// Calls `visit(wire)` for each wire that an impulse travels along, in file order.
template <class Visit>
void forEachWire(const Network& network, const Trigger& trigger, Visit&& visit) {
    const auto& named = network.impulses[trigger.index].wires;
    const auto& valenced = network.valenceWires.at(trigger.valence + 1);
    for (auto a = named.begin(), b = valenced.begin(); a != named.end() || b != valenced.end();) {
        auto& next = b == valenced.end() || (a != named.end() && *a < *b) ? a : b;
        visit(*next++);
    }
}

/// Steps 1 and 2 of the model for an impulse from `target`, among so many that are known. `levelOf` takes a dimension
/// and a target. Appends the new stimuli in the order of the dimensions, and in each of the targets.
template <class LevelOf>
void addArrivals(const Network& network, const Trigger& trigger, double intensity, Target target, std::size_t known,
                 LevelOf&& levelOf, std::vector<Arrival>& arrivals) {
    forEachWire(network, trigger, [&](std::size_t number) {
        const Network::Wire& wire = network.wires[number];
        const bool isDirected = network.dimensions[wire.dimension].isDirected;
        const auto reach = [&](Target reached) {
            Arrival arrival =
                arrivalOn(network, number, intensity, [&](std::size_t from) { return levelOf(from, reached); });
            arrival.target = isDirected ? reached : nobody;
            auto place = arrivals.end();
            while (place != arrivals.begin() && (place - 1)->dimension == wire.dimension &&
                   (place - 1)->target > arrival.target)
                --place;
            arrivals.insert(place, arrival);
        };
        if (isDirected && wire.reachesAll)
            for (Target each = 0; std::cmp_less(each, known); ++each)
                reach(each);
        else if (!isDirected || target != nobody)
            reach(target);
    });
}

/// Calls `visit(span)` for the arrivals of each level.
template <class Visit>
void forEachLevel(std::span<const Arrival> arrivals, Visit&& visit) {
    for (auto first = arrivals.begin(), last = first; first != arrivals.end(); first = last) {
        while (last != arrivals.end() && last->dimension == first->dimension && last->target == first->target)
            ++last;
        visit(std::span<const Arrival>(first, last));
    }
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
    /// The dimension's, towards the target that was reached.
    LevelId level = 0;
    /// The impulse's, less its weariness.
    double intensity = 0;
    HoldId hold = 0;
};

} // namespace durative
