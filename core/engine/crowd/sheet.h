#pragma once

#include "core/engine/crowd/latch_bits.h"
#include "core/engine/crowd/watch.h"

namespace durative {

/// A debt to one side of a bound, as it is saved.
struct SavedDebt {
    std::size_t dimension = 0;
    int sign = 1;
    double limit = 0;
    /// See `Debt::balance`.
    Micros balance = 0;
};

/// All that one slot of a sheet has.
struct SlotImage {
    /// By column.
    std::vector<CellImage> cells;
    std::vector<SavedDebt> debts;
    /// The numbers of its closed latches.
    std::vector<std::size_t> closed;
};

/// Slots with a column for each of some dimensions, and the bounds and latches on those. A crowd has one with a slot
/// for each instance, and one of its directed dimensions with a slot for each person that an instance knows.
struct Sheet {
    /// One of instances has a column for each dimension. Those of directed ones hold only a resting level, and
    /// have no bounds and no latches.
    Sheet(const Network& network, bool ofPeople, Micros now);

    [[nodiscard]] std::size_t slotCount() const { return alive.size(); }
    [[nodiscard]] Column& columnOf(std::size_t dimension) { return columns[places[dimension]]; }
    [[nodiscard]] const Column& columnOf(std::size_t dimension) const { return columns[places[dimension]]; }
    /// A cell for each column.
    [[nodiscard]] const Cell* rowOf(Slot slot) const { return cells.data() + slot * columns.size(); }
    [[nodiscard]] std::size_t bytes() const;

    /// Throws `std::length_error` past `Crowd::mostSlots`.
    void reserve(std::size_t slots);
    /// Adds slots at rest, which the caller marks as alive or lists as free.
    void extendTo(std::size_t slots, Micros now);
    /// After it, `take` allocates nothing.
    void makeRoom();
    /// The lowest free slot, at rest.
    Slot take(Micros now);
    void giveBack(Slot slot, Micros now);
    /// Takes those of them that are on its own levels.
    void watch(std::vector<Watch> all, Micros now);

    /// Lets a slot's bounds and latches look at its levels. With `afresh`, its latches are open at first.
    void check(Slot slot, Micros now, bool afresh = false);
    void advance(std::size_t dimension, Micros now);
    /// With its array of levels up to date.
    const Column& shown(std::size_t dimension);

    [[nodiscard]] SlotImage imageOf(Slot slot, Micros now) const;
    /// Keeps the debts that are about a watched limit, and closes those latches and no others.
    void adoptChecks(Slot slot, std::span<const SavedDebt> debts, std::span<const std::size_t> closed, Micros now);

    Kernels kernels = supportedKernels().front();
    /// By dimension: its column, and whether its levels are kept here.
    std::vector<std::size_t> places;
    std::vector<bool> keeps;
    std::size_t capacity = 0;
    /// By slot, then by column.
    AlignedVector<Cell> cells;
    std::vector<Column> columns;
    std::vector<Watch> watches;
    std::vector<LatchBits> latches;
    std::vector<bool> alive;
    /// A heap with the lowest on top.
    std::vector<Slot> freeSlots;
};

} // namespace durative
