#include "core/engine/crowd/crowd.h"

#include "core/engine/crowd/parts.h"

#include <fmt/format.h>

#include <stdexcept>

namespace durative {

Crowd::Parts::Parts(std::shared_ptr<const Network> compiled, Micros time) : network(std::move(compiled)), now(time) {
    columns.reserve(network->dimensions.size());
    for (std::size_t dimension = 0; dimension < network->dimensions.size(); ++dimension)
        columns.emplace_back(*network, dimension, now);
    routes.reserve(network->wires.size());
    for (const Network::Wire& wire : network->wires)
        routes.emplace_back(wire, columns[wire.dimension].isPlain());
    arrivals.resize(network->wires.size());
}

void Crowd::Parts::reserve(std::size_t slots) {
    if (slots > mostSlots)
        throw std::length_error(fmt::format("a crowd holds {} instances at the most", mostSlots));
    if (slots <= capacity)
        return;
    slots = (slots + Curves::slotGrain - 1) / Curves::slotGrain * Curves::slotGrain;
    growTo(cells, slots * columns.size());
    for (std::size_t dimension = 0; dimension < columns.size(); ++dimension)
        columns[dimension].placeCells(&cells[dimension], columns.size());
    for (Column& column : columns)
        column.reserve(slots);
    for (Watch& watch : watches)
        watch.reserve(slots);
    alive.reserve(slots);
    freeSlots.reserve(slots);
    firedSinceTick.reserve(16 + slots / 32);
    AlignedVector<std::byte> larger(columns.size() * Curves::bytesFor(slots));
    for (std::size_t dimension = 0; dimension < columns.size(); ++dimension)
        columns[dimension].placeCurves(&larger[dimension * Curves::bytesFor(slots)], slots);
    curves = std::move(larger);
    capacity = slots;
}

void Crowd::Parts::extendTo(std::size_t slots) {
    reserve(slots);
    while (alive.size() < slots) {
        reset(static_cast<Slot>(alive.size()));
        alive.push_back(false);
    }
}

void Crowd::Parts::reset(Slot slot) {
    for (Column& column : columns)
        column.reset(slot);
    adoptDebts(slot, {});
}

void Crowd::Parts::checkBounds(Slot slot) {
    for (Watch& watch : watches)
        watch.check(columns[watch.dimension()], slot, slot + 1, now);
}

void Crowd::Parts::receive(Slot slot, const Trigger& trigger) {
    // An instance's cells have mostly left the cache since its last impulse: wait for them once, not for each.
    constexpr std::size_t mostCellsFetched = 20;
    const Cell* const row = cells.data() + slot * columns.size();
    for (std::size_t dimension = 0; dimension < std::min(columns.size(), mostCellsFetched); ++dimension)
        prefetch(&row[dimension].newestRamp);
    prefetch(row);

    const auto levelOf = [&](std::size_t dimension) { return columns[dimension].level(slot, row[dimension]); };
    const auto& named = network->impulses[trigger.index].wires;
    const auto& valenced = network->valenceWires.at(trigger.valence + 1);
    const std::span<Arrival> arriving(arrivals.data(), named.size() + valenced.size());
    auto nextNamed = named.begin();
    auto nextValenced = valenced.begin();
    for (Arrival& arrival : arriving) {
        const bool isNamed = nextValenced == valenced.end() || (nextNamed != named.end() && *nextNamed < *nextValenced);
        const std::size_t wire = isNamed ? *nextNamed++ : *nextValenced++;
        if (const Route& route = routes[wire]; route.isPlain) {
            arrival.dimension = route.dimension;
            arrival.peak = route.peak(trigger.value, levelOf);
        } else {
            arrival = arrivalOn(*network, wire, trigger.value, levelOf);
        }
    }
    for (auto first = arriving.begin(), last = first; first != arriving.end(); first = last) {
        const std::size_t dimension = first->dimension;
        while (last != arriving.end() && last->dimension == dimension)
            ++last;
        if (double strength = 0; columns[dimension].receive(slot, {first, last}, strength))
            firedSinceTick.push_back({now, slot, static_cast<std::uint32_t>(dimension), strength});
    }
}

Crowd::Crowd(std::shared_ptr<const Network> network) : _parts(std::make_unique<Parts>(std::move(network), 0)) {}
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

const Network& Crowd::network() const {
    return *_parts->network;
}

Micros Crowd::now() const {
    return _parts->now;
}

void Crowd::reserve(std::size_t count) {
    _parts->reserve(count);
}

Slot Crowd::spawn() {
    Parts& parts = *_parts;
    Slot slot = static_cast<Slot>(slotCount());
    if (parts.freeSlots.empty()) {
        if (slot == parts.capacity)
            parts.reserve(std::min(parts.capacity + parts.capacity / 4, mostSlots));
        parts.extendTo(slot + 1);
    } else {
        std::pop_heap(parts.freeSlots.begin(), parts.freeSlots.end(), std::greater());
        slot = parts.freeSlots.back();
        parts.freeSlots.pop_back();
        parts.adoptDebts(slot, {});
    }
    parts.alive[slot] = true;
    return slot;
}

void Crowd::remove(Slot slot) {
    Parts& parts = *_parts;
    parts.reset(slot);
    parts.alive[slot] = false;
    parts.freeSlots.push_back(slot);
    std::push_heap(parts.freeSlots.begin(), parts.freeSlots.end(), std::greater());
    std::erase_if(parts.firedSinceTick, [slot](const CrowdActivation& fired) { return fired.slot == slot; });
}

bool Crowd::isAlive(Slot slot) const {
    return slot < slotCount() && _parts->alive[slot];
}

std::size_t Crowd::size() const {
    return slotCount() - _parts->freeSlots.size();
}

std::size_t Crowd::slotCount() const {
    return _parts->alive.size();
}

double Crowd::rest(Slot slot, std::size_t dimension) const {
    return _parts->columns[dimension].rest(slot);
}

void Crowd::setRest(Slot slot, std::size_t dimension, double rest) {
    _parts->columns[dimension].setRest(slot, rest);
    _parts->checkBounds(slot);
}

std::span<const CrowdActivation> Crowd::apply(Slot slot, const Trigger& trigger) {
    Parts& parts = *_parts;
    const std::size_t firedBefore = parts.firedSinceTick.size();
    if (trigger.kind == EventKind::Set)
        parts.columns[trigger.index].set(slot, trigger.value, trigger.over);
    else if (trigger.value > 0)
        parts.receive(slot, trigger);
    parts.checkBounds(slot);
    return std::span(parts.firedSinceTick).subspan(firedBefore);
}

void Crowd::advance(Micros elapsed) {
    Parts& parts = *_parts;
    if (elapsed < 0 || elapsed > latestTime - parts.now)
        throw std::out_of_range("a crowd's time cannot go back, or past 73,000 years");
    parts.now += elapsed;
    parts.firedBeforeTick.reserve(parts.firedSinceTick.capacity());
    parts.firedBeforeTick.assign(parts.firedSinceTick.begin(), parts.firedSinceTick.end());
    parts.firedSinceTick.clear();
    const auto advanceColumn = [&parts](std::size_t dimension) {
        Column& column = parts.columns[dimension];
        column.advanceTo(parts.now, parts.alive.size(), parts.kernels);
        for (Watch& watch : parts.watches)
            if (watch.dimension() == dimension)
                watch.check(column, 0, static_cast<Slot>(parts.alive.size()), parts.now);
    };
    if (parts.workers)
        parts.workers->run(parts.columns.size(), std::cref(advanceColumn));
    else
        for (std::size_t i = 0; i < parts.columns.size(); ++i)
            advanceColumn(parts.isBackwards ? parts.columns.size() - 1 - i : i);
    parts.isBackwards = !parts.isBackwards;
}

std::span<const float> Crowd::levels(std::size_t dimension) const {
    return {_parts->columns[dimension].levels(), slotCount()};
}

std::span<const CrowdActivation> Crowd::activations() const {
    return _parts->firedBeforeTick;
}

void Crowd::watch(std::span<const Bound> bounds) {
    std::vector<Watch> watches = watchesOf(bounds, network());
    for (Watch& watch : watches) {
        watch.reserve(_parts->capacity);
        watch.check(_parts->columns[watch.dimension()], 0, static_cast<Slot>(slotCount()), now());
    }
    _parts->watches = std::move(watches);
}

bool Crowd::isBroken(Slot slot, std::size_t bound) const {
    return std::ranges::any_of(
        _parts->watches, [&](const Watch& watch) { return watch.bound() == bound && watch.isBroken(slot, now()); });
}

void Crowd::setThreads(std::size_t count) {
    _parts->workers = count > 1 ? std::make_unique<Workers>(count - 1) : nullptr;
}

std::size_t Crowd::bytes() const {
    const Parts& parts = *_parts;
    std::size_t total = sizeof(Parts) + parts.alive.capacity() / 8 + (parts.workers ? parts.workers->bytes() : 0) +
                        bytesOf(parts.cells, parts.curves, parts.columns, parts.routes, parts.watches, parts.freeSlots,
                                parts.firedSinceTick, parts.firedBeforeTick, parts.arrivals);
    for (const Column& column : parts.columns)
        total += column.bytes();
    for (const Watch& watch : parts.watches)
        total += watch.bytes();
    return total;
}

const char* Crowd::vectorTarget() const {
    return _parts->kernels.target;
}

} // namespace durative
