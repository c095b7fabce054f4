#include "core/sim/state.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace durative {
namespace {

/// Below this intensity a filtered peak shrinks to nothing, though the sigmoid does not.
constexpr double faintIntensity = 0.05;
constexpr double leastDurationFactor = 0.01;

} // namespace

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

void State::apply(const Cue& cue, std::vector<Activation>* fired) {
    advanceTo(cue.at);
    if (cue.kind == EventKind::Set) {
        set(cue.index, cue.value);
        return;
    }
    if (cue.value <= 0)
        return;
    filter(cue);
    for (auto first = _arrivals.begin(); first != _arrivals.end();) {
        const auto last = std::find_if(first, _arrivals.end(),
                                       [&](const NewStimulus& other) { return other.dimension != first->dimension; });
        receive({first, last}, fired);
        first = last;
    }
    _arrivals.clear();
}

double State::levelAt(std::size_t dimension, Micros time) const {
    const Network::Node& node = _network->dimensions[dimension];
    const DimensionState& state = _dimensions[dimension];
    return std::clamp(state.rest + state.stimuli.sum(time), node.min, node.max);
}

void State::set(std::size_t dimension, double level) {
    const Envelope& own = _network->dimensions[dimension].envelope;
    DimensionState& state = _dimensions[dimension];
    state.stimuli.clear();
    state.stimuli.add(_now, level - state.rest, {.decay = own.decay, .shape = own.shape});
}

/// Steps 1 and 2 of the model: fills `_arrivals`, grouped by dimension, and changes no level.
void State::filter(const Cue& cue) {
    _reading.assign(_dimensions.size(), std::numeric_limits<double>::quiet_NaN());
    const auto& named = _network->impulses[cue.index].wires;
    const auto& valenced = _network->valenceWires.at(cue.valence + 1);
    for (auto a = named.begin(), b = valenced.begin(); a != named.end() || b != valenced.end();) {
        auto& next = b == valenced.end() || (a != named.end() && *a < *b) ? a : b;
        _arrivals.push_back(stimulusOf(_network->wires[*next++], cue.value));
    }
    _reading.clear();
}

State::NewStimulus State::stimulusOf(const Network::Wire& wire, double intensity) {
    const auto read = [this](std::size_t dimension) {
        if (std::isnan(_reading[dimension]))
            _reading[dimension] = level(dimension);
        return _reading[dimension];
    };
    const auto filterOn = [&](FilterTarget target) -> const auto& {
        return wire.filters[static_cast<std::size_t>(target)];
    };
    const auto stretch = [&](double& duration, FilterTarget target) {
        if (const auto& filter = filterOn(target))
            duration *= std::max(filter->shifted(read)(intensity), leastDurationFactor);
    };

    NewStimulus stimulus{wire.dimension, wire.gain * intensity, _network->dimensions[wire.dimension].envelope};
    if (const auto& filter = filterOn(FilterTarget::Peak))
        stimulus.peak =
            wire.gain * std::max(filter->shifted(read)(intensity), 0.0) * std::min(1.0, intensity / faintIntensity);
    stretch(stimulus.envelope.onset, FilterTarget::Onset);
    stretch(stimulus.envelope.sustain, FilterTarget::Sustain);
    stretch(stimulus.envelope.decay, FilterTarget::Decay);
    stimulus.envelope.decay = std::max(stimulus.envelope.decay, std::numeric_limits<double>::denorm_min());
    return stimulus;
}

/// Steps 3 to 5 of the model, for the new stimuli of one dimension.
void State::receive(std::span<const NewStimulus> arrivals, std::vector<Activation>* fired) {
    const std::size_t dimension = arrivals.front().dimension;
    const Network::Node& node = _network->dimensions[dimension];
    DimensionState& state = _dimensions[dimension];
    double push = 0;
    for (const NewStimulus& arrival : arrivals)
        push += arrival.peak;

    state.stimuli.cancel(_now, std::abs(push));

    if (node.threshold && push > 0 && (state.lastFired == neverFired || _now - state.lastFired >= node.refractory)) {
        const double reach = std::clamp(state.rest + state.stimuli.due(_now), node.min, node.max) + push;
        if (reach >= *node.threshold - tolerance) {
            state.lastFired = _now;
            if (fired)
                fired->push_back({_now, dimension, std::min(reach, node.max)});
        }
    }

    double scale = 1;
    if (push != 0) {
        const double room = (push > 0 ? node.max : node.min) - (state.rest + state.stimuli.dueAfterOnset(_now));
        scale = std::clamp(room / push, 0.0, 1.0);
    }
    for (const NewStimulus& arrival : arrivals)
        state.stimuli.add(_now, arrival.peak * scale, arrival.envelope);
}

} // namespace durative
