// What triggers do to a state.
#include "core/engine/sim/state.h"

#include <algorithm>
#include <cmath>

namespace durative {

void State::apply(const Trigger& trigger, std::vector<Activation>* fired, std::vector<Reception>* received) {
    advanceTo(trigger.at);
    if (_habits.repeats(trigger, *_network))
        return;
    const Target target = meet(trigger);
    if (trigger.kind == EventKind::Release)
        release(_habits.release(trigger, *_network));
    else if (trigger.kind == EventKind::Impulse)
        feel(trigger, target, fired, received);
    else if (target != nobody || !_network->dimensions[trigger.index].isDirected)
        set(trigger, _network->levelOf(trigger.index, target));
    else
        for (const LevelId level : levelsOf(trigger.index))
            set(trigger, level);
    if (trigger.isOfPreset)
        std::ranges::fill(_closed, 0);
    look();
}

Target State::meet(const Trigger& trigger) {
    const auto [target, isNew] = _company.meet(trigger, *_network);
    if (isNew) {
        putAtRest(target);
        look();
    }
    return target;
}

void State::setRest(std::size_t dimension, double rest) {
    _cells[dimension].rest = rest;
    for (const LevelId level : levelsOf(dimension))
        _cells[level].rest = _network->restTowards(dimension, _network->targetOf(level), rest);
    look();
}

void State::set(const Trigger& trigger, LevelId id) {
    Cell& cell = _cells[id];
    const double from = level(id) - cell.rest;
    cell.stimuli.replace(_now, from, trigger.value - cell.rest, trigger.over);
    _feelings.noteSet(trigger, _network->nodeOf(id), targetName(id), _now, from, trigger.value - cell.rest);
}

void State::release(HoldId hold) {
    for (Cell& cell : _cells)
        cell.stimuli.release(hold, _now);
    _feelings.release(hold, _now);
}

void State::feel(const Trigger& trigger, Target target, std::vector<Activation>* fired,
                 std::vector<Reception>* received) {
    if (trigger.value <= 0)
        return;
    const Habits::Taken taken = _habits.take(trigger, *_network, _now);
    if (taken.ended != 0)
        release(taken.ended);
    if (taken.intensity <= 0)
        return;

    // All filters use one reading, which is taken before any level changes.
    _reading.assign(_cells.size(), std::numeric_limits<double>::quiet_NaN());
    const auto read = [this](std::size_t dimension, Target towards) {
        double& reading = _reading[_network->levelOf(dimension, towards)];
        if (std::isnan(reading))
            reading = levelTowards(dimension, towards);
        return reading;
    };
    addArrivals(*_network, trigger, taken.intensity, target, _company.size(), read, _arrivals);
    _reading.clear();

    forEachLevel(_arrivals, [&](std::span<const Arrival> arrivals) {
        const Arrival& first = arrivals.front();
        Reception reception{.dimension = first.dimension,
                            .level = _network->levelOf(first.dimension, first.target),
                            .intensity = taken.intensity,
                            .hold = taken.hold};
        receive(arrivals, reception);
        if (!_feelings.isEmpty())
            _feelings.noteImpulse(trigger, targetName(reception.level), _now, reception, arrivals);
        if (fired && reception.firing == Firing::Fired)
            fired->push_back({_now, first.dimension,
                              std::min(reception.reach, _network->dimensions[first.dimension].max), first.target});
        if (received)
            received->emplace_back(std::move(reception)).arrivals.assign(arrivals.begin(), arrivals.end());
    });
    _arrivals.clear();
}

/// Steps 3 to 5 of the model, for the new stimuli of one level.
void State::receive(std::span<const Arrival> arrivals, Reception& reception) {
    const Network::Node& node = _network->dimensions[reception.dimension];
    Cell& cell = _cells[reception.level];
    for (const Arrival& arrival : arrivals)
        reception.push += arrival.peak;
    const double push = reception.push;

    cell.stimuli.cancel(_now, std::abs(push));

    if (node.threshold) {
        reception.reach = std::clamp(cell.rest + cell.stimuli.due(_now), node.min, node.max) + push;
        const bool isResting = cell.lastFired != neverFired && _now - cell.lastFired < node.refractory;
        reception.firing = push <= 0                                       ? Firing::NoPush
                           : reception.reach < *node.threshold - tolerance ? Firing::TooWeak
                           : isResting                                     ? Firing::TooSoon
                                                                           : Firing::Fired;
        if (reception.firing == Firing::Fired)
            cell.lastFired = _now;
    }

    if (push != 0) {
        const double room = (push > 0 ? node.max : node.min) - (cell.rest + cell.stimuli.dueAfterOnset(_now));
        reception.scale = std::clamp(room / push, 0.0, 1.0);
    }
    for (const Arrival& arrival : arrivals)
        cell.stimuli.add(_now, arrival.peak * reception.scale, arrival.envelope, reception.hold);
}

} // namespace durative
