#include "core/engine/crowd/crowd.h"

#include "core/engine/crowd/parts.h"

#include <fmt/format.h>

#include <stdexcept>

namespace durative {

Crowd::Parts::Parts(std::shared_ptr<const Network> compiled, Micros time)
    : network(std::move(compiled)), now(time), own(*network, false, now), people(*network, true, now) {
    routes.reserve(network->wires.size());
    for (const Network::Wire& wire : network->wires)
        routes.emplace_back(wire, own.columns[wire.dimension].isPlain());
    arrivals.resize(network->wires.size());
}

void Crowd::Parts::reserve(std::size_t slots) {
    own.reserve(slots);
    firedSinceTick.reserve(16 + own.capacity / 32);
    if (network->heedsSources)
        growTo(relations, own.capacity);
    if (!network->directed.empty())
        growTo(faced, own.capacity, noSlot);
}

void Crowd::Parts::receive(Slot slot, const Trigger& trigger) {
    // An instance's cells have mostly left the cache since its last impulse: wait for them once, not for each.
    constexpr std::size_t mostCellsFetched = 20;
    std::vector<Column>& columns = own.columns;
    const Cell* const row = own.cells.data() + slot * columns.size();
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

void Crowd::setKernels(const Kernels& kernels) {
    _parts->kernels = kernels;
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
    std::erase_if(parts.firedSinceTick, [slot](const CrowdActivation& fired) { return fired.slot == slot; });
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
    const std::size_t firedBefore = parts.firedSinceTick.size();
    if (parts.network->heedsSources || trigger.held || trigger.kind == EventKind::Release)
        parts.apply(slot, trigger);
    else if (trigger.kind == EventKind::Set)
        parts.own.columns[trigger.index].set(slot, trigger.value, trigger.over);
    else if (trigger.value > 0)
        parts.receive(slot, trigger);
    if (!parts.own.watches.empty() || !parts.own.latches.empty())
        parts.own.check(slot, parts.now, trigger.isOfPreset);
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
    const auto advanceDimension = [&parts](std::size_t dimension) {
        if (parts.own.keeps[dimension])
            return parts.own.advance(dimension, parts.now, parts.kernels);
        parts.people.advance(dimension, parts.now, parts.kernels);
        const float* const levels = parts.people.columnOf(dimension).levels();
        Column& shown = parts.own.columns[dimension];
        for (Slot slot = 0, count = static_cast<Slot>(parts.own.slotCount()); slot < count; ++slot)
            if (const Slot person = parts.faced[slot]; person != Parts::noSlot)
                shown.mirror(slot, levels[person]);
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
    return {_parts->own.columns[dimension].levels(), slotCount()};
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
                           : parts.people.columnOf(dimension).levels()[parts.relations[slot].slots[known]];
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

std::span<const CrowdActivation> Crowd::activations() const {
    return _parts->firedBeforeTick;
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
                return parts.people.columnOf(watch.dimension()).levels()[its.slots[target]];
    return std::nullopt;
}

void Crowd::setThreads(std::size_t count) {
    _parts->workers = count > 1 ? std::make_unique<Workers>(count - 1) : nullptr;
}

std::size_t Crowd::bytes() const {
    const Parts& parts = *_parts;
    std::size_t total = sizeof(Parts) + parts.own.bytes() + parts.people.bytes() +
                        (parts.workers ? parts.workers->bytes() : 0) +
                        bytesOf(parts.routes, parts.relations, parts.faced, parts.firedSinceTick, parts.firedBeforeTick,
                                parts.arrivals, parts.arrivalsTowards);
    for (const Relations& its : parts.relations)
        total += its.company.bytes() + its.habits.bytes() + bytesOf(its.slots);
    return total;
}

const char* Crowd::vectorTarget() const {
    return _parts->kernels.target;
}

} // namespace durative
