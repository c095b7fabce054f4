#include "core/engine/sim/network.h"

#include <algorithm>

namespace durative {
namespace {

Network::Wire compileEffect(const Effect& effect, std::size_t dimension, const Network& network) {
    Network::Wire wire{.dimension = dimension, .gain = effect.gain, .node = effect.origin.node};
    for (const Filter& filter : effect.filters) {
        Network::DynamicFilter compiled{.sigmoid = filter.sigmoid, .node = filter.origin.node};
        for (const Influence& influence : filter.influences)
            if (!influence.muted)
                compiled.shifts.push_back({network.dimensionByName.at(influence.from), influence.on, influence.gain});
        wire.filters[static_cast<std::size_t>(filter.on)] = std::move(compiled);
    }
    return wire;
}

} // namespace

std::shared_ptr<const Network> compile(const Character& character) {
    auto network = std::make_shared<Network>();
    for (const Impulse& impulse : character.impulses) {
        network->impulseByName.emplace(impulse.name, network->impulses.size());
        network->impulses.push_back({.valence = impulse.valence});
    }
    for (const Dimension& dimension : character.dimensions) {
        network->dimensionByName.emplace(dimension.name, network->dimensions.size());
        Envelope envelope = dimension.envelope;
        if (envelope.shape == Shape::Steady)
            envelope.onset = envelope.sustain = 0;
        network->dimensions.push_back({dimension.name, dimension.min, dimension.max, dimension.rest, envelope,
                                       dimension.threshold, phaseEnd(dimension.refractory)});
    }
    for (std::size_t dimension = 0; dimension < character.dimensions.size(); ++dimension) {
        for (const Effect& effect : character.dimensions[dimension].effects) {
            if (effect.muted)
                continue;
            auto& listeners = effect.valence ? network->valenceWires.at(*effect.valence + 1)
                                             : network->impulses[network->impulseByName.at(effect.impulse)].wires;
            listeners.push_back(network->wires.size());
            network->wires.push_back(compileEffect(effect, dimension, *network));
        }
    }
    return network;
}

std::pair<std::size_t, const Network::DynamicFilter*> Network::findFilter(NodeId node) const {
    for (std::size_t wire = 0; wire < wires.size(); ++wire)
        for (const auto& filter : wires[wire].filters)
            if (filter && filter->node == node)
                return {wire, &*filter};
    return {};
}

bool Network::carries(std::size_t wire, const Trigger& trigger) const {
    return trigger.kind == EventKind::Impulse && trigger.value > 0 &&
           (std::ranges::binary_search(impulses[trigger.index].wires, wire) ||
            std::ranges::binary_search(valenceWires.at(trigger.valence + 1), wire));
}

bool Network::reaches(std::size_t dimension, const Trigger& trigger) const {
    const auto endsThere = [&](std::size_t wire) { return wires[wire].dimension == dimension; };
    return trigger.kind == EventKind::Impulse && trigger.value > 0 &&
           (std::ranges::any_of(impulses[trigger.index].wires, endsThere) ||
            std::ranges::any_of(valenceWires.at(trigger.valence + 1), endsThere));
}

std::vector<std::optional<int>> Network::distancesTo(std::vector<std::size_t> targets) const {
    std::vector<std::vector<std::size_t>> sources(dimensions.size());
    for (const Wire& wire : wires)
        for (const auto& filter : wire.filters)
            for (std::size_t i = 0; filter && i < filter->shifts.size(); ++i)
                sources[wire.dimension].push_back(filter->shifts[i].from);
    std::vector<std::optional<int>> distances(dimensions.size());
    for (const std::size_t target : targets)
        distances[target] = 0;
    for (std::size_t next = 0; next < targets.size(); ++next) {
        for (const std::size_t source : sources[targets[next]]) {
            if (!distances[source]) {
                distances[source] = *distances[targets[next]] + 1;
                targets.push_back(source);
            }
        }
    }
    return distances;
}

Trigger toTrigger(const Network& network, const Event& event) {
    Trigger trigger{.at = event.at, .value = event.value, .kind = event.kind, .over = event.over};
    if (event.kind == EventKind::Set) {
        trigger.index = static_cast<std::uint32_t>(network.dimensionByName.at(event.name));
    } else {
        trigger.index = static_cast<std::uint32_t>(network.impulseByName.at(event.name));
        trigger.valence = event.valence.value_or(network.impulses[trigger.index].valence);
    }
    return trigger;
}

std::vector<Trigger> schedule(const Network& network, const Script& script, const Preset* preset, Micros duration) {
    std::vector<Trigger> triggers;
    triggers.reserve(script.events.size() + (preset ? preset->sets.size() : 0));
    if (preset)
        for (const Event& set : preset->sets)
            triggers.push_back(toTrigger(network, set));
    for (std::size_t i = 0; i < script.events.size(); ++i) {
        if (script.events[i].at > duration || !isOrdinary(script.events[i].kind))
            continue;
        triggers.push_back(toTrigger(network, script.events[i]));
        triggers.back().event = static_cast<std::int32_t>(i);
    }
    if (!std::ranges::is_sorted(triggers, {}, &Trigger::at))
        std::ranges::stable_sort(triggers, {}, &Trigger::at);
    return triggers;
}

} // namespace durative
