#pragma once

#include "core/engine/crowd/crowd.h"
#include "core/engine/sim/single.h"

#include <limits>

namespace durative {

/// The slow path: the stimuli of one dimension that are worked out one by one, as a list for each slot in one pool.
/// A steady dimension has two at the most: a glide, and its sum as a linear stimulus that falls at the steady pace.
class Singles {
public:
    struct Settled {
        /// What those that stay are worth.
        double sum = 0;
        /// What those that left to be merged are worth.
        double merging = 0;
    };

    /// With `merges`, stimuli leave as soon as they decay.
    Singles(const Network::Node& dimension, bool merges);

    void reserve(std::size_t slots);
    [[nodiscard]] bool isEmpty() const { return _count == 0; }
    [[nodiscard]] bool has(Slot slot) const { return _count != 0 && _heads[slot] != none; }
    [[nodiscard]] std::size_t bytes() const;

    /// Drops what has faded. The rest need the slot to be settled at `now`.
    Settled settle(Slot slot, Micros now);
    [[nodiscard]] double sum(Slot slot, Micros now) const;
    [[nodiscard]] double due(Slot slot, Micros now, double secondsLater) const;
    /// Step 3 of the model.
    void cancel(Slot slot, Micros now, double most);
    void add(Slot slot, Micros now, double peak, const Envelope& envelope);

    /// Stores it as it is.
    void insert(Slot slot, const Single& single);
    void release(Slot slot, HoldId hold, Micros now);
    void clear(Slot slot);
    /// In the order in which they were inserted.
    [[nodiscard]] std::vector<Single> of(Slot slot) const;

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct Link {
        Single single;
        std::uint32_t next = none;
    };

    [[nodiscard]] std::uint32_t headOf(Slot slot) const { return _count != 0 ? _heads[slot] : none; }
    template <class Predicate>
    void eraseIf(Slot slot, Predicate isOver);
    void gather(Slot slot, Micros now);
    void addSteady(Slot slot, Micros time, double peak);
    void endSteadyGlide(Slot slot, Micros now);

    Envelope _envelope;
    double _range;
    bool _merges;
    std::size_t _slots = 0;
    std::size_t _count = 0;
    /// Empty until the first single comes.
    std::vector<std::uint32_t> _heads;
    std::vector<Link> _links;
    std::uint32_t _firstFree = none;
};

} // namespace durative
