// What a state holds, and what time does to it.
#include "core/engine/sim/state.h"

#include "core/engine/sim/crossings.h"

#include <algorithm>

namespace durative {

double Leg::groupLevelAt(Micros time) const {
    const auto query = ofGroup->queryOf(level);
    return query ? ofGroup->feelings().levelOf(*query, time) : 0;
}

Interval Leg::groupEnclosure(Micros first, Micros last) const {
    const auto query = ofGroup->queryOf(level);
    return query ? ofGroup->feelings().enclosure(*query, first, last) : Interval();
}

State::State(std::shared_ptr<const Network> network, Micros now, Company company, Habits habits)
    : _network(std::move(network)), _now(now), _company(std::move(company)), _habits(std::move(habits)),
      _feelings(*_network), _closed(_network->latches.size()) {
    _cells.reserve(_network->levelCount(_company.size()));
    for (std::size_t number = 0; number < _network->nodeCount(); ++number)
        _cells.push_back({Stimuli(_network->nodeOf(number)), _network->nodeOf(number).rest});
    for (Target target = 0; std::cmp_less(target, _company.size()); ++target)
        putAtRest(target);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it cannot be moved while `Company` reads it
State::State(std::shared_ptr<const Network> network) : State(network, 0, Company(*network), {}) {
    look();
}

void State::putAtRest(Target target) {
    for (const std::size_t number : _network->directed) {
        const double rest =
            number < _network->dimensions.size() ? _network->restTowards(number, target, ownRest(number)) : 0;
        Cell cell{Stimuli(_network->nodeOf(number)), rest};
        if (const LevelId level = _network->levelOf(number, target); level < _cells.size())
            _cells[level] = std::move(cell);
        else
            _cells.push_back(std::move(cell));
    }
    _closed.resize(std::max(_closed.size(), placeOfLatch(0, target + 1)));
    for (std::size_t latch = 0; latch < _network->latches.size(); ++latch)
        setClosed(latch, target, false);
}

Leg State::legOf(LevelId level, Micros from, Micros to) const {
    const Cell& cell = _cells[cellOf(level)];
    return {cell.stimuli, _network->nodeOf(level), cell.rest, from, to, _network->groupOf(level) ? this : nullptr,
            level};
}

double State::level(LevelId level) const {
    if (level >= _network->dimensions.size())
        return legOf(level, _now, _now).levelAt(_now);
    const Network::Node& node = _network->dimensions[level];
    const Cell& cell = _cells[cellOf(level)];
    return std::clamp(cell.rest + cell.stimuli.sum(_now), node.min, node.max);
}

double State::levelTowards(std::size_t dimension, Target target) const {
    return target == nobody && _network->nodeOf(dimension).isDirected ? ownRest(dimension)
                                                                      : level(_network->levelOf(dimension, target));
}

std::vector<double> State::levels() const {
    std::vector<double> all(_network->dimensions.size());
    for (std::size_t dimension = 0; dimension < all.size(); ++dimension)
        all[dimension] = level(dimension);
    return all;
}

std::vector<LevelId> State::levelsOf(std::size_t number) const {
    return _network->levelsOf(number, _company.size());
}

std::string_view State::targetName(LevelId level) const {
    const Target target = _network->targetOf(cellOf(level));
    return target == nobody ? std::string_view() : _company.members()[target].name;
}

std::optional<Feelings::Query> State::queryOf(LevelId level) const {
    const Network::Group* group = _network->groupOf(level);
    const std::string_view target = targetName(level);
    if (!group || (group->node.isDirected && target.empty()))
        return std::nullopt;
    return Feelings::Query{*group, target, *this};
}

Target State::targetOf(NameKey name) const {
    const Target known = _company.find(name);
    return known != nobody || name == 0 ? known : static_cast<Target>(_company.size());
}

bool State::isClosed(std::size_t latch, Target target) const {
    const Network::Latch& its = _network->latches[latch];
    if (!_network->nodeOf(its.node).isDirected)
        return _closed[placeOfLatch(latch, nobody)] != 0;
    if (target == nobody)
        return false;
    return std::cmp_less(target, _company.size()) ? _closed[placeOfLatch(latch, target)] != 0
                                                  : its.isClosedAt(ownRest(its.node), false);
}

std::optional<std::size_t> State::stateTowards(Target target) const {
    return _network->stateWith([&](std::size_t latch) { return isClosed(latch, target); });
}

std::size_t State::stimulusCount() const {
    std::size_t count = _feelings.size() + _habits.size() + 4 * (_cells.size() - _network->nodeCount());
    for (const Cell& cell : _cells)
        count += cell.stimuli.size();
    return count;
}

template <class Visit>
void State::forEachLatch(Visit&& visit) const {
    for (std::size_t latch = 0; latch < _network->latches.size(); ++latch) {
        const Network::Latch& its = _network->latches[latch];
        if (!_network->nodeOf(its.node).isDirected)
            visit(its, its.node, placeOfLatch(latch, nobody));
        else
            for (Target target = 0; std::cmp_less(target, _company.size()); ++target)
                visit(its, _network->levelOf(its.node, target), placeOfLatch(latch, target));
    }
}

Micros State::nextCorner(LevelId level) const {
    const Network::Group* group = _network->groupOf(level);
    return group ? _feelings.nextCorner(*group, _now) : _cells[cellOf(level)].stimuli.nextCorner(_now);
}

Micros State::nextStop(Micros time, std::span<const LevelId> watched) const {
    if (_network->latches.empty() && _network->directed.empty() && _network->groups.empty())
        return time;
    Micros stop = time;
    for (const LevelId level : watched)
        stop = std::min(stop, nextCorner(level));
    forEachLatch([&](const Network::Latch&, LevelId level, std::size_t) { stop = std::min(stop, nextCorner(level)); });
    forEachLatch([&](const Network::Latch& latch, LevelId level, std::size_t place) {
        const bool wasClosed = _closed[place] != 0;
        findCrossings(
            legOf(level, _now, stop - 1), _now, stop - 1,
            [&](double value) { return latch.isClosedAt(value, wasClosed) != wasClosed; },
            [&stop](Micros moved) {
                stop = moved;
                return false;
            });
    });
    return stop;
}

Micros State::nextChange(Micros horizon) const {
    for (const Cell& cell : _cells)
        horizon = std::min(horizon, cell.stimuli.nextCorner(_now));
    return nextStop(horizon, {});
}

void State::settleAt(Micros time) {
    _now = time;
    for (Cell& cell : _cells)
        cell.stimuli.settle(time);
    look();
}

void State::look() {
    forEachLatch([this](const Network::Latch& latch, LevelId id, std::size_t place) {
        _closed[place] = latch.isClosedAt(level(id), _closed[place] != 0) ? 1 : 0;
    });
}

} // namespace durative
