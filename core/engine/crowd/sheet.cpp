#include "core/engine/crowd/sheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace durative {

Sheet::Sheet(const Network& network, bool ofPeople, Micros now) {
    columns.reserve(ofPeople ? network.directed.size() : network.dimensions.size());
    for (std::size_t dimension = 0; dimension < network.dimensions.size(); ++dimension) {
        keeps.push_back(network.dimensions[dimension].isDirected == ofPeople);
        places.push_back(columns.size());
        if (keeps.back() || !ofPeople)
            columns.emplace_back(network, dimension, now);
    }
    for (std::size_t number = 0; number < network.latches.size(); ++number)
        if (keeps[network.latches[number].node])
            latches.emplace_back(network, number);
}

std::size_t Sheet::bytes() const {
    std::size_t total =
        alive.capacity() / 8 + (keeps.capacity() / 8) + bytesOf(places, cells, columns, watches, latches, freeSlots);
    for (const Column& column : columns)
        total += column.bytes();
    for (const Watch& watch : watches)
        total += watch.bytes();
    for (const LatchBits& latch : latches)
        total += latch.bytes();
    return total;
}

void Sheet::reserve(std::size_t slots) {
    if (slots > Crowd::mostSlots)
        throw std::length_error(fmt::format(
            "a crowd holds {} instances at the most, and they know as many people in all", Crowd::mostSlots));
    if (slots <= capacity)
        return;
    slots = (slots + SweepTerms::groupSize - 1) / SweepTerms::groupSize * SweepTerms::groupSize;
    growTo(cells, slots * columns.size());
    for (std::size_t place = 0; place < columns.size(); ++place)
        columns[place].placeCells(&cells[place], columns.size());
    for (Column& column : columns)
        column.reserve(slots);
    for (Watch& watch : watches)
        watch.reserve(slots);
    for (LatchBits& latch : latches)
        latch.reserve(slots);
    alive.reserve(slots);
    freeSlots.reserve(slots);
    capacity = slots;
}

void Sheet::extendTo(std::size_t slots, Micros now) {
    reserve(slots);
    while (alive.size() < slots) {
        const auto slot = static_cast<Slot>(alive.size());
        adoptChecks(slot, {}, {}, now);
        alive.push_back(false);
    }
}

void Sheet::makeRoom() {
    if (freeSlots.empty() && slotCount() == capacity)
        reserve(std::max(capacity + 1, std::min(capacity + capacity / 4, Crowd::mostSlots)));
}

Slot Sheet::take(Micros now) {
    makeRoom();
    auto slot = static_cast<Slot>(slotCount());
    if (freeSlots.empty()) {
        extendTo(slot + 1, now);
    } else {
        std::pop_heap(freeSlots.begin(), freeSlots.end(), std::greater());
        slot = freeSlots.back();
        freeSlots.pop_back();
        adoptChecks(slot, {}, {}, now);
    }
    alive[slot] = true;
    return slot;
}

void Sheet::giveBack(Slot slot, Micros now) {
    for (Column& column : columns)
        column.reset(slot);
    adoptChecks(slot, {}, {}, now);
    alive[slot] = false;
    freeSlots.push_back(slot);
    std::push_heap(freeSlots.begin(), freeSlots.end(), std::greater());
}

void Sheet::watch(std::vector<Watch> all, Micros now) {
    std::erase_if(all, [this](const Watch& one) { return !keeps[one.dimension()]; });
    for (Watch& one : all) {
        one.reserve(capacity);
        one.check(shown(one.dimension()), 0, static_cast<Slot>(slotCount()), now);
    }
    watches = std::move(all);
}

void Sheet::check(Slot slot, Micros now, bool afresh) {
    for (Watch& watch : watches)
        watch.check(shown(watch.dimension()), slot, slot + 1, now);
    for (LatchBits& latch : latches) {
        if (afresh)
            latch.setClosed(slot, false);
        latch.look(shown(latch.dimension()), slot);
    }
}

const Column& Sheet::shown(std::size_t dimension) {
    Column& column = columnOf(dimension);
    column.show(kernels);
    return column;
}

void Sheet::advance(std::size_t dimension, Micros now) {
    columnOf(dimension).advanceTo(now, kernels);
    for (Watch& watch : watches)
        if (watch.dimension() == dimension)
            shown(dimension).forEachStirredRun(
                [&](Slot first, Slot end) { watch.check(columnOf(dimension), first, end, now); });
    for (LatchBits& latch : latches)
        if (latch.dimension() == dimension)
            shown(dimension).forEachStirredRun(
                [&](Slot first, Slot end) { latch.look(columnOf(dimension), first, end, kernels); });
}

SlotImage Sheet::imageOf(Slot slot, Micros now) const {
    SlotImage image;
    for (const Column& column : columns)
        image.cells.push_back(column.imageOf(slot));
    for (const Watch& watch : watches)
        if (watch.debt(slot).isWorthSaving(now))
            image.debts.push_back({watch.dimension(), watch.sign(), watch.limit(), watch.debt(slot).balance(now)});
    for (const LatchBits& latch : latches)
        if (latch.isClosed(slot))
            image.closed.push_back(latch.number());
    return image;
}

void Sheet::adoptChecks(Slot slot, std::span<const SavedDebt> debts, std::span<const std::size_t> closed, Micros now) {
    for (Watch& watch : watches) {
        watch.setDebt(slot, {});
        for (const SavedDebt& debt : debts)
            if (debt.dimension == watch.dimension() && debt.sign == watch.sign() && debt.limit == watch.limit())
                watch.setDebt(slot, Debt::fromBalance(debt.balance, now));
    }
    for (LatchBits& latch : latches)
        latch.setClosed(slot, std::ranges::count(closed, latch.number()) > 0);
    check(slot, now);
}

} // namespace durative
