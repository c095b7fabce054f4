#include "core/engine/sim/network.h"

#include "core/model/traits.h"

#include <algorithm>

namespace durative {
namespace {

Network::Wire compileEffect(const Effect& effect, std::size_t dimension, const Network& network) {
    Network::Wire wire{
        .dimension = dimension, .gain = effect.gain, .node = effect.origin.node, .reachesAll = effect.reachesAll};
    for (const Filter& filter : effect.filters) {
        if (filter.on == FilterTarget::Decay && network.dimensions[dimension].envelope.decay >= endless)
            continue;
        Network::DynamicFilter compiled{.sigmoid = filter.sigmoid, .node = filter.origin.node};
        for (const Influence& influence : filter.influences)
            if (!influence.muted)
                compiled.shifts.push_back({network.dimensionByName.at(influence.from), influence.on, influence.gain});
        wire.filters[static_cast<std::size_t>(filter.on)] = std::move(compiled);
    }
    return wire;
}

Network::Node compileNode(const Dimension& dimension) {
    Envelope envelope = dimension.envelope;
    if (envelope.shape == Shape::Steady)
        envelope.onset = envelope.sustain = 0;
    else if (envelope.decay >= endless)
        envelope.shape = Shape::Exponential; // so that stimuli which never fade merge
    return {dimension.name,
            dimension.min,
            dimension.max,
            dimension.rest,
            envelope,
            dimension.threshold,
            phaseEnd(dimension.refractory),
            dimension.isDirected};
}

Network::Group compileGroup(const LevelGroup& group, const Network& network) {
    Network::Group compiled{
        {.name = group.name, .isDirected = group.isDirected}, group.combination, group.target, group.cause, group.goal};
    for (const LevelInput& input : group.inputs) {
        const std::size_t dimension = network.dimensionByName.at(input.dimension);
        compiled.inputs.push_back({dimension, input.gain});
        if (input.gain < 0 || network.dimensions[dimension].min < network.dimensions[dimension].rest)
            compiled.node.min = -1;
    }
    return compiled;
}

Network::KnownPerson compilePerson(const Person& person, const Network& network) {
    Network::KnownPerson known{person.name, std::vector<std::optional<double>>(network.directed.size())};
    for (const PersonalRest& rest : person.rests)
        known.rests[network.dimensions[network.dimensionByName.at(rest.dimension)].place] = rest.level;
    return known;
}

void compileStates(const std::vector<NamedState>& states, Network& network) {
    for (const NamedState& state : states) {
        Network::StateRule rule{network.stateRules.size(), state.name};
        for (const When& when : state.whens) {
            const double closes = when.isBelow ? -when.level : when.level;
            rule.latches.push_back(network.latches.size());
            network.latches.push_back({state.name, when.dimension, when.isBelow,
                                       network.findNode(when.dimension).value_or(0), closes, closes - when.margin});
        }
        network.stateRules.push_back(std::move(rule));
    }
    std::ranges::stable_sort(network.stateRules, {}, [&states](const Network::StateRule& rule) {
        return std::pair(rule.latches.empty(), -states[rule.state].priority);
    });
}

std::vector<std::size_t> prospectDimensionsOf(const Character& character, const Network& network) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < character.dimensions.size() && !character.mind.goals.goals.empty(); ++i) {
        const auto isReachedBy = [&](GoalEmotion emotion) {
            const std::string impulse = reactionTo(emotion, character).impulse;
            return !impulse.empty() && network.reaches(i, toTrigger(network, {.name = impulse}));
        };
        const Dimension& dimension = character.dimensions[i];
        if (dimension.kind == Kind::Emotion && dimension.envelope.shape != Shape::Steady && !dimension.isDirected &&
            (isReachedBy(GoalEmotion::Hope) || isReachedBy(GoalEmotion::Fear)))
            found.push_back(i);
    }
    return found;
}

} // namespace

std::shared_ptr<const Network> compile(const Character& character) {
    const std::vector<Dimension> changed =
        character.traits.empty() ? std::vector<Dimension>() : dimensionsWithTraits(character);
    const std::vector<Dimension>& dimensions = character.traits.empty() ? character.dimensions : changed;

    auto network = std::make_shared<Network>();
    for (const Impulse& impulse : character.impulses) {
        network->impulseByName.emplace(impulse.name, network->impulses.size());
        network->impulses.push_back(
            {impulse.valence, {}, nameKey(impulse.name), impulse.habituation, impulse.recovery});
        network->heedsSources = network->heedsSources || impulse.habituation > 0;
    }
    for (const Dimension& dimension : dimensions)
        network->dimensions.push_back(compileNode(dimension));
    network->indexNodes();
    for (std::size_t dimension = 0; dimension < dimensions.size(); ++dimension) {
        for (const Effect& effect : dimensions[dimension].effects) {
            if (effect.muted)
                continue;
            auto& listeners = effect.valence ? network->valenceWires.at(*effect.valence + 1)
                                             : network->impulses[network->impulseByName.at(effect.impulse)].wires;
            listeners.push_back(network->wires.size());
            network->wires.push_back(compileEffect(effect, dimension, *network));
        }
    }
    for (const LevelGroup& group : character.mind.groups)
        network->groups.push_back(compileGroup(group, *network));
    if (!network->groups.empty())
        network->indexNodes();
    if (!network->directed.empty())
        for (const Person& person : character.people)
            network->people.push_back(compilePerson(person, *network));
    compileStates(character.states, *network);
    network->prospectDimensions = prospectDimensionsOf(character, *network);
    network->formerNames = character.formerNames;
    network->heedsSources = network->heedsSources || !network->directed.empty() || !network->groups.empty() ||
                            !network->prospectDimensions.empty();
    return network;
}

void Network::indexNodes() {
    directed.clear();
    for (std::size_t number = 0; number < nodeCount(); ++number) {
        Node& node = number < dimensions.size() ? dimensions[number] : groups[number - dimensions.size()].node;
        if (number < dimensions.size())
            dimensionByName.emplace(node.name, number);
        if (node.isDirected) {
            node.place = directed.size();
            directed.push_back(number);
        }
    }
}

std::vector<LevelId> Network::levelsOf(std::size_t number, std::size_t targets) const {
    std::vector<LevelId> levels(nodeOf(number).isDirected ? targets : 1);
    for (std::size_t target = 0; target < levels.size(); ++target)
        levels[target] = levelOf(number, static_cast<Target>(target));
    return levels;
}

std::optional<std::size_t> Network::findNode(std::string_view name) const {
    for (std::size_t number = 0; number < nodeCount(); ++number)
        if (nodeOf(number).name == name)
            return number;
    return std::nullopt;
}

bool Network::hasDirectedLatch() const {
    return std::ranges::any_of(latches, [this](const Latch& latch) { return nodeOf(latch.node).isDirected; });
}

std::string Network::stateName(std::optional<std::size_t> state) const {
    return state ? std::ranges::find(stateRules, *state, &StateRule::state)->name : "";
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

std::vector<std::optional<int>> Network::distancesTo(const std::vector<LevelId>& levels) const {
    std::vector<std::size_t> targets;
    for (const LevelId level : levels) {
        if (const Group* group = groupOf(level))
            std::ranges::transform(group->inputs, std::back_inserter(targets), &Group::Input::dimension);
        else
            targets.push_back(numberOf(level));
    }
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

Trigger toTrigger(const Network& network, const Event& event, const Derivation& derivation) {
    Trigger trigger{.at = event.at, .value = event.value, .kind = event.kind, .held = event.held, .over = event.over};
    if (event.kind == EventKind::Set) {
        trigger.index = static_cast<std::uint32_t>(network.dimensionByName.at(event.name));
    } else {
        trigger.index = static_cast<std::uint32_t>(network.impulseByName.at(event.name));
        trigger.valence = event.valence.value_or(network.impulses[trigger.index].valence);
    }
    if (network.heedsSources || event.held || event.kind == EventKind::Release)
        trigger.source =
            std::make_shared<const Source>(Source{event.target, nameKey(event.target), nameKey(event.cause),
                                                  std::string(causeOf(event)), derivation.goal, derivation.isProspect});
    return trigger;
}

Trigger toTrigger(const Network& network, const Script& script, std::size_t event) {
    static const Derivation written;
    Trigger trigger =
        toTrigger(network, script.events[event], script.derivations.empty() ? written : script.derivations[event]);
    trigger.event = static_cast<std::int32_t>(event);
    return trigger;
}

std::vector<Trigger> schedule(const Network& network, const Script& script, const Preset* preset, Micros duration) {
    std::vector<Trigger> triggers;
    triggers.reserve(script.events.size() + (preset ? preset->sets.size() : 0));
    if (preset)
        for (const Event& set : preset->sets)
            triggers.emplace_back(toTrigger(network, set)).isOfPreset = true;
    for (std::size_t i = 0; i < script.events.size(); ++i)
        if (script.events[i].at <= duration && isOrdinary(script.events[i].kind))
            triggers.push_back(toTrigger(network, script, i));
    if (!std::ranges::is_sorted(triggers, {}, &Trigger::at))
        std::ranges::stable_sort(triggers, {}, &Trigger::at);
    return triggers;
}

} // namespace durative
