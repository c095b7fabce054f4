#pragma once

#include "core/base/workers.h"
#include "core/engine/crowd/route.h"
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

struct InstanceImage {
    /// By dimension.
    std::vector<CellImage> cells;
    std::vector<SavedDebt> debts;
};

struct Crowd::Parts {
    Parts(std::shared_ptr<const Network> compiled, Micros time);

    void reserve(std::size_t slots);
    /// Adds slots at rest, which the caller marks as alive or lists as free.
    void extendTo(std::size_t slots);
    void reset(Slot slot);
    void checkBounds(Slot slot);
    void receive(Slot slot, const Trigger& trigger);
    [[nodiscard]] InstanceImage imageOf(Slot slot) const;
    [[nodiscard]] std::vector<SavedDebt> debtsOf(Slot slot) const;
    void adopt(Slot slot, const InstanceImage& image);
    /// Keeps those that are about a watched limit which the level is still outside.
    void adoptDebts(Slot slot, std::span<const SavedDebt> debts);

    std::shared_ptr<const Network> network;
    Kernels kernels = chooseKernels();
    Micros now = 0;
    /// Ticks go through the columns back and forth, to begin with those that are still in the cache.
    bool isBackwards = false;
    std::size_t capacity = 0;
    /// By slot, then by dimension.
    AlignedVector<Cell> cells;
    /// By dimension.
    AlignedVector<std::byte> curves;
    std::vector<Column> columns;
    /// By wire.
    std::vector<Route> routes;
    std::vector<Watch> watches;
    std::vector<bool> alive;
    /// A heap with the lowest on top.
    std::vector<Slot> freeSlots;
    std::vector<CrowdActivation> firedSinceTick;
    std::vector<CrowdActivation> firedBeforeTick;
    /// Scratch space for one impulse: a place for each wire.
    std::vector<Arrival> arrivals;
    /// Null with one thread.
    std::unique_ptr<Workers> workers;
};

} // namespace durative
