#pragma once

#include "core/crowd/route.h"
#include "core/crowd/watch.h"
#include "core/crowd/workers.h"

namespace durative {

/// An open stretch outside one side of a bound.
struct Stretch {
    std::size_t dimension = 0;
    int sign = 1;
    double limit = 0;
    /// Counted from the present.
    Micros since = 0;
};

struct InstanceImage {
    /// By dimension.
    std::vector<CellImage> cells;
    std::vector<Stretch> stretches;
};

struct Crowd::Parts {
    Parts(std::shared_ptr<const Network> compiled, Micros time);

    void reserve(std::size_t slots);
    /// Adds slots at rest, which the caller marks as alive or lists as free.
    void extendTo(std::size_t slots);
    void reset(Slot slot);
    void checkBounds(Slot slot);
    void receive(Slot slot, const Cue& cue);
    [[nodiscard]] InstanceImage imageOf(Slot slot) const;
    [[nodiscard]] std::vector<Stretch> stretchesOf(Slot slot) const;
    void adopt(Slot slot, const InstanceImage& image);
    /// Keeps those that are about a watched limit which the level is still outside.
    void adoptStretches(Slot slot, std::span<const Stretch> stretches);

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
