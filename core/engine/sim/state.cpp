#include "core/engine/sim/state.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace durative {

State::State(std::shared_ptr<const Network> network) : _network(std::move(network)) {
    _dimensions.reserve(_network->dimensions.size());
    for (const Network::Node& node : _network->dimensions)
        _dimensions.push_back({Stimuli(node), node.rest});
}

std::vector<double> State::levels() const {
    std::vector<double> all(_dimensions.size());
    for (std::size_t dimension = 0; dimension < all.size(); ++dimension)
        all[dimension] = level(dimension);
    return all;
}

std::size_t State::stimulusCount() const {
    std::size_t count = 0;
    for (const DimensionState& dimension : _dimensions)
        count += dimension.stimuli.size();
    return count;
}

void State::advanceTo(Micros time) {
    if (time <= _now)
        return;
    _now = time;
    for (DimensionState& dimension : _dimensions)
        dimension.stimuli.settle(time);
}

void State::apply(const Trigger& trigger, std::vector<Activation>* fired, std::vector<Reception>* received) {
    advanceTo(trigger.at);
    if (trigger.kind == EventKind::Set) {
        set(trigger);
        return;
    }
    if (trigger.value <= 0)
        return;
    filter(trigger);
    for (auto first = _arrivals.begin(); first != _arrivals.end();) {
        const std::size_t dimension = first->dimension;
        const auto last =
            std::find_if(first, _arrivals.end(), [&](const Arrival& other) { return other.dimension != dimension; });
        Reception reception = receive({first, last});
        if (fired && reception.firing == Firing::Fired)
            fired->push_back({_now, dimension, std::min(reception.reach, _network->dimensions[dimension].max)});
        if (received)
            received->emplace_back(std::move(reception)).arrivals.assign(first, last);
        first = last;
    }
    _arrivals.clear();
}

double State::level(std::size_t dimension) const {
    const Network::Node& node = _network->dimensions[dimension];
    const DimensionState& state = _dimensions[dimension];
    return std::clamp(state.rest + state.stimuli.sum(_now), node.min, node.max);
}

std::vector<std::optional<std::size_t>> State::continueFrom(const State& earlier) {
    advanceTo(earlier._now);
    std::vector<std::optional<std::size_t>> kept(_dimensions.size());
    for (std::size_t i = 0; i < _dimensions.size(); ++i) {
        const Network::Node& is = _network->dimensions[i];
        const auto found = earlier._network->dimensionByName.find(is.name);
        if (found == earlier._network->dimensionByName.end())
            continue;
        const Network::Node& was = earlier._network->dimensions[found->second];
        const DimensionState& old = earlier._dimensions[found->second];
        DimensionState& own = _dimensions[i];
        own.rest = old.rest == was.rest ? is.rest : std::clamp(old.rest, is.min, is.max);
        own.lastFired = old.lastFired;
        if (was.envelope == is.envelope && was.min == is.min && was.max == is.max && own.rest == old.rest) {
            own.stimuli = old.stimuli;
            kept[i] = found->second;
        } else {
            own.stimuli.replace(_now, 0, std::clamp(earlier.level(found->second), is.min, is.max) - own.rest, 0);
        }
    }
    return kept;
}

void State::set(const Trigger& trigger) {
    DimensionState& state = _dimensions[trigger.index];
    state.stimuli.replace(_now, level(trigger.index) - state.rest, trigger.value - state.rest, trigger.over);
}

/// Steps 1 and 2 of the model: fills `_arrivals`, grouped by dimension, and changes no level.
void State::filter(const Trigger& trigger) {
    _reading.assign(_dimensions.size(), std::numeric_limits<double>::quiet_NaN());
    const auto read = [this](std::size_t dimension) {
        if (std::isnan(_reading[dimension]))
            _reading[dimension] = level(dimension);
        return _reading[dimension];
    };
    const auto& named = _network->impulses[trigger.index].wires;
    const auto& valenced = _network->valenceWires.at(trigger.valence + 1);
    for (auto a = named.begin(), b = valenced.begin(); a != named.end() || b != valenced.end();) {
        auto& next = b == valenced.end() || (a != named.end() && *a < *b) ? a : b;
        _arrivals.push_back(arrivalOn(*_network, *next++, trigger.value, read));
    }
    _reading.clear();
}

/// Steps 3 to 5 of the model, for the new stimuli of one dimension.
Reception State::receive(std::span<const Arrival> arrivals) {
    Reception reception{.dimension = arrivals.front().dimension};
    const Network::Node& node = _network->dimensions[reception.dimension];
    DimensionState& state = _dimensions[reception.dimension];
    for (const Arrival& arrival : arrivals)
        reception.push += arrival.peak;
    const double push = reception.push;

    state.stimuli.cancel(_now, std::abs(push));

    if (node.threshold) {
        reception.reach = std::clamp(state.rest + state.stimuli.due(_now), node.min, node.max) + push;
        const bool isResting = state.lastFired != neverFired && _now - state.lastFired < node.refractory;
        reception.firing = push <= 0                                       ? Firing::NoPush
                           : reception.reach < *node.threshold - tolerance ? Firing::TooWeak
                           : isResting                                     ? Firing::TooSoon
                                                                           : Firing::Fired;
        if (reception.firing == Firing::Fired)
            state.lastFired = _now;
    }

    if (push != 0) {
        const double room = (push > 0 ? node.max : node.min) - (state.rest + state.stimuli.dueAfterOnset(_now));
        reception.scale = std::clamp(room / push, 0.0, 1.0);
    }
    for (const Arrival& arrival : arrivals)
        state.stimuli.add(_now, arrival.peak * reception.scale, arrival.envelope);
    return reception;
}

} // namespace durative
