#include "core/engine/crowd/crowd.h"

#include "core/engine/crowd/parts.h"

#include <fmt/format.h>

#include <stdexcept>

namespace durative {

Crowd::Parts::Parts(std::shared_ptr<const Network> compiled, Micros time)
    : network(std::move(compiled)), now(time), own(*network, false, now), people(*network, true, now) {
    routes.resize(network->impulses.size() * network->valenceWires.size());
    arrivals.reserve(network->wires.size());
    isRead.resize(network->dimensions.size());
    fired.reserve(16 + network->dimensions.size());
}

void Crowd::Parts::reserve(std::size_t slots) {
    own.reserve(slots);
    if (network->heedsSources)
        growTo(relations, own.capacity);
    if (!network->directed.empty())
        growTo(faced, own.capacity, noSlot);
}

Route& Crowd::Parts::routeOf(const Trigger& impulse) {
    std::unique_ptr<Route>& route = routes[impulse.index * network->valenceWires.size() + (impulse.valence + 1)];
    if (!route) {
        std::vector<bool> takesPushes(own.columns.size());
        std::transform(own.columns.begin(), own.columns.end(), takesPushes.begin(), std::mem_fn(&Column::takesPushes));
        route = std::make_unique<Route>(*network, impulse, takesPushes);
    }
    return *route;
}

void Crowd::Parts::receive(Slot slot, const Trigger& trigger) {
    Column* const columns = own.columns.data();
    Cell* const row = own.cells.data() + slot * own.columns.size();
    const auto levelOf = [&](std::size_t dimension) { return columns[dimension].level(slot, row[dimension]); };
    Route& route = routeOf(trigger);
    const std::span<const double> pushes = route.pushesOf(trigger.value, levelOf);
    arrivals.clear();
    for (const std::size_t wire : route.otherWires)
        arrivals.push_back(arrivalOn(*network, wire, trigger.value, levelOf));

    double strength = 0;
    for (std::size_t i = 0; i < pushes.size(); ++i)
        if (const std::uint32_t dimension = route.pushed[i];
            columns[dimension].receive(slot, row[dimension], pushes[i], strength))
            fired.push_back({now, slot, dimension, strength});
    if (arrivals.empty())
        return;
    forEachLevel(arrivals, [&](std::span<const Arrival> arriving) {
        if (const std::size_t dimension = arriving.front().dimension;
            columns[dimension].receive(slot, arriving, strength))
            fired.push_back({now, slot, static_cast<std::uint32_t>(dimension), strength});
    });
    std::ranges::sort(fired, {}, &CrowdActivation::dimension);
}

Crowd::Crowd(std::shared_ptr<const Network> network) : _parts(std::make_unique<Parts>(std::move(network), 0)) {}
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

void Crowd::setKernels(const Kernels& kernels) {
    _parts->own.kernels = _parts->people.kernels = kernels;
}

const Network& Crowd::network() const {
    return *_parts->network;
}

Micros Crowd::now() const {
    return _parts->now;
}

void Crowd::reserve(std::size_t count) {
    _parts->reserve(count);
    _parts->people.reserve(count * network().people.size());
}

Slot Crowd::spawn() {
    const Slot slot = _parts->own.take(now());
    try {
        _parts->reserve(slotCount());
        _parts->settleIn(slot);
    } catch (...) {
        remove(slot);
        throw;
    }
    return slot;
}

void Crowd::remove(Slot slot) {
    Parts& parts = *_parts;
    parts.clearRelations(slot);
    parts.own.giveBack(slot, parts.now);
}

bool Crowd::isAlive(Slot slot) const {
    return slot < slotCount() && _parts->own.alive[slot];
}

std::size_t Crowd::size() const {
    return slotCount() - _parts->own.freeSlots.size();
}

std::size_t Crowd::slotCount() const {
    return _parts->own.slotCount();
}

double Crowd::rest(Slot slot, std::size_t dimension) const {
    return _parts->own.columns[dimension].rest(slot);
}

void Crowd::setRest(Slot slot, std::size_t dimension, double rest) {
    Parts& parts = *_parts;
    parts.own.columns[dimension].setRest(slot, rest);
    parts.own.check(slot, parts.now);
    if (parts.own.keeps[dimension])
        return;
    const std::vector<Slot>& slots = parts.relationsOf(slot).slots;
    for (Target target = 0; target < std::ssize(slots); ++target) {
        parts.people.columnOf(dimension).setRest(slots[target], network().restTowards(dimension, target, rest));
        parts.people.check(slots[target], parts.now);
    }
    parts.mirror(slot);
}

std::span<const CrowdActivation> Crowd::apply(Slot slot, const Trigger& trigger) {
    Parts& parts = *_parts;
    parts.fired.clear();
    if (parts.network->heedsSources || trigger.held || trigger.kind == EventKind::Release)
        parts.apply(slot, trigger);
    else if (trigger.kind == EventKind::Set)
        parts.own.columns[trigger.index].set(slot, trigger.value, trigger.over);
    else if (trigger.value > 0)
        parts.receive(slot, trigger);
    if (!parts.own.watches.empty() || !parts.own.latches.empty())
        parts.own.check(slot, parts.now, trigger.isOfPreset);
    return parts.fired;
}

void Crowd::advance(Micros elapsed) {
    Parts& parts = *_parts;
    if (elapsed < 0 || elapsed > latestTime - parts.now)
        throw std::out_of_range("a crowd's time cannot go back, or past 73,000 years");
    parts.now += elapsed;
    const auto advanceDimension = [&parts](std::size_t dimension) {
        parts.own.advance(dimension, parts.now);
        if (!parts.own.keeps[dimension])
            parts.people.advance(dimension, parts.now);
        if (std::exchange(parts.isRead[dimension], 0) != 0)
            parts.show(dimension);
    };
    const std::size_t count = parts.own.columns.size();
    if (parts.workers)
        parts.workers->run(count, std::cref(advanceDimension));
    else
        for (std::size_t i = 0; i < count; ++i)
            advanceDimension(parts.isBackwards ? count - 1 - i : i);
    parts.isBackwards = !parts.isBackwards;
}

std::span<const float> Crowd::levels(std::size_t dimension) const {
    const std::scoped_lock lock(_parts->showing);
    _parts->show(dimension);
    _parts->isRead[dimension] = 1;
    return {_parts->own.columns[dimension].levels(), slotCount()};
}

float Crowd::level(Slot slot, std::size_t dimension) const {
    const Parts& parts = *_parts;
    return parts.own.keeps[dimension] || parts.faced[slot] == Parts::noSlot
               ? parts.own.columns[dimension].roundedLevel(slot)
               : parts.people.columnOf(dimension).roundedLevel(parts.faced[slot]);
}

void Crowd::levelsOf(Slot slot, std::span<float> levels) const {
    const Parts& parts = *_parts;
    const Cell* const row = parts.own.rowOf(slot);
    for (std::size_t dimension = 0; dimension < levels.size(); ++dimension)
        levels[dimension] = parts.own.columns[dimension].roundedLevel(slot, row[dimension]);
    for (const std::size_t dimension : parts.network->directed)
        levels[dimension] = level(slot, dimension);
}

void Crowd::expect(Slot soon, Slot later) const {
    constexpr std::size_t mostCells = 32;
    const Sheet& own = _parts->own;
    const std::size_t count = std::min(own.columns.size(), mostCells);
    const Cell* const row = own.rowOf(soon);
    for (std::size_t dimension = 0; dimension < count; ++dimension)
        own.columns[dimension].prefetchLine(row[dimension]);
    const auto* const bytes = reinterpret_cast<const char*>(own.rowOf(later));
    for (std::size_t offset = 0; offset < count * sizeof(Cell); offset += cacheLineBytes)
        prefetch(bytes + offset);
    prefetch(bytes + count * sizeof(Cell));
}

const Company& Crowd::company(Slot slot) const {
    return std::as_const(*_parts).relationsOf(slot).company;
}

float Crowd::levelTowards(Slot slot, std::size_t dimension, NameKey target) const {
    const Parts& parts = *_parts;
    if (parts.own.keeps[dimension])
        return level(slot, dimension);
    const Target known = company(slot).find(target);
    return known == nobody ? static_cast<float>(rest(slot, dimension))
                           : parts.people.columnOf(dimension).roundedLevel(parts.relations[slot].slots[known]);
}

std::optional<std::size_t> Crowd::stateTowards(Slot slot, NameKey target) const {
    const Parts& parts = *_parts;
    const Target known = company(slot).find(target);
    return network().stateWith([&](std::size_t number) {
        const Network::Latch& latch = network().latches[number];
        const auto isClosedIn = [number](const Sheet& sheet, Slot its) {
            return std::ranges::lower_bound(sheet.latches, number, {}, &LatchBits::number)->isClosed(its);
        };
        if (parts.own.keeps[latch.node])
            return isClosedIn(parts.own, slot);
        return known != nobody ? isClosedIn(parts.people, parts.relations[slot].slots[known])
                               : target != 0 && latch.isClosedAt(rest(slot, latch.node), false);
    });
}

void Crowd::watch(std::span<const Bound> bounds) {
    _parts->own.watch(watchesOf(bounds, network()), now());
    _parts->people.watch(watchesOf(bounds, network()), now());
}

std::optional<float> Crowd::brokenLevel(Slot slot, std::size_t bound) const {
    const Parts& parts = *_parts;
    for (const Watch& watch : parts.own.watches)
        if (watch.bound() == bound && watch.isBroken(watch.debt(slot), now()))
            return level(slot, watch.dimension());
    const Relations& its = parts.relationsOf(slot);
    for (const Watch& watch : parts.people.watches)
        for (std::size_t target = 0; watch.bound() == bound && target < its.slots.size(); ++target)
            if (watch.isAbout(its.company.members()[target].key) &&
                watch.isBroken(watch.debt(its.slots[target]), now()))
                return parts.people.columnOf(watch.dimension()).roundedLevel(its.slots[target]);
    return std::nullopt;
}

void Crowd::setWorkers(std::shared_ptr<Workers> workers) {
    _parts->workers = std::move(workers);
}

std::size_t Crowd::bytes() const {
    const Parts& parts = *_parts;
    std::size_t total = sizeof(Parts) + parts.own.bytes() + parts.people.bytes() +
                        (parts.workers ? parts.workers->bytes() : 0) +
                        bytesOf(parts.routes, parts.relations, parts.faced, parts.fired, parts.arrivals, parts.isRead);
    for (const std::unique_ptr<Route>& route : parts.routes)
        total += route ? route->bytes() : 0;
    for (const Relations& its : parts.relations)
        total += its.company.bytes() + its.habits.bytes() + bytesOf(its.slots);
    return total;
}

const char* Crowd::vectorTarget() const {
    return _parts->own.kernels.target;
}

} // namespace durative
