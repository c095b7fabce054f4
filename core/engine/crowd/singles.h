#pragma once

#include "core/engine/crowd/crowd.h"
#include "core/engine/sim/decay_series.h"
#include "core/engine/sim/single.h"

#include <limits>

namespace durative {

/// The stimuli of one dimension that are kept one by one, as a list for each slot in one pool. A trigger visits those
/// of its slot. A tick does not: it reads one series for each slot, which is made anew when its window or a phase ends.
/// A steady dimension has two at the most: a glide, and its sum as a linear stimulus that falls at the steady pace.
class Singles {
public:
    /// With `merges`, stimuli leave as soon as they decay.
    Singles(const Network::Node& dimension, bool merges);

    void reserve(std::size_t slots);
    [[nodiscard]] bool has(Slot slot) const { return _hasAny && _places[slot] != none; }
    [[nodiscard]] std::size_t bytes() const;

    /// Drops what has faded, and calls `merge(slot, worth)` for what leaves to be merged. The rest need it to have been
    /// advanced to `now`.
    template <class Merge>
    void advanceTo(Micros now, Merge merge) {
        for (std::size_t place = _lists.size(); place-- > 0;) {
            if (const Slot slot = _lists[place].slot; _lists[place].until <= now)
                if (const double merging = renew(slot, now); merging != 0)
                    merge(slot, merging);
        }
        for (std::size_t place = 0; const List& list : _lists) {
            _blocks[place / Block::width].variables[place % Block::width] =
                static_cast<float>(now - list.windowStart) * list.pace - 1;
            ++place;
        }
    }
    /// To about 1e-6 of their sizes. The slot must have some.
    [[nodiscard]] double roundedSum(Slot slot, Micros now) const {
        const std::size_t place = _places[slot];
        return _lists[place].until <= now ? sum(slot, now)
                                          : _blocks[place / Block::width].valueOf(place % Block::width);
    }
    /// Calls `visit(slot, sum)` for each slot that has some.
    template <class Visit>
    void forEachRoundedSum(Micros now, Visit visit) const {
        for (std::size_t first = 0; first < _lists.size(); first += Block::width) {
            const auto lists = std::span(_lists).subspan(first, std::min(Block::width, _lists.size() - first));
            std::array<float, Block::width> values{};
            const Block& block = _blocks[first / Block::width];
            for (std::size_t lane = 0; lane < Block::width; ++lane)
                values[lane] = block.valueOf(lane);
            for (std::size_t lane = 0; lane < lists.size(); ++lane)
                visit(lists[lane].slot,
                      lists[lane].until <= now ? static_cast<float>(sum(lists[lane].slot, now)) : values[lane]);
        }
    }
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
        /// When it begins to decay, and when it becomes too faint for the series.
        Micros decaysFrom = never;
        Micros dimsAt = never;

        void noteTimes();
    };

    /// One slot's singles, and the window of the series that is their sum.
    struct List {
        /// The series holds before this. It is 0 after a change.
        Micros until = 0;
        Micros windowStart = 0;
        /// How much the series' variable grows in a microsecond.
        float pace = 0;
        Slot slot = 0;
        std::uint32_t head = none;
    };
    /// The series of neighbouring lists, by power and then by list, so that they are worked out in vectors.
    struct Block {
        static constexpr std::size_t width = 8;
        static constexpr std::size_t powers = 8;

        std::array<std::array<float, width>, powers> terms{};
        /// At the last tick.
        std::array<float, width> variables{};

        [[nodiscard]] float valueOf(std::size_t lane) const {
            const float x = variables[lane];
            const auto pair = [&](std::size_t power) { return terms[power][lane] + terms[power + 1][lane] * x; };
            const float square = x * x;
            return (pair(0) + pair(2) * square) + (pair(4) + pair(6) * square) * (square * square);
        }
    };

    /// Returns what has left to be merged.
    double renew(Slot slot, Micros now);
    /// False where all have faded.
    bool expand(std::size_t place, Micros now);
    [[nodiscard]] float& termOf(std::size_t place, std::size_t power) {
        return _blocks[place / Block::width].terms[power][place % Block::width];
    }
    [[nodiscard]] std::uint32_t headOf(Slot slot) const { return has(slot) ? _lists[_places[slot]].head : none; }
    /// The same, for a change.
    std::uint32_t headToChange(Slot slot);
    template <class Predicate>
    void eraseIf(Slot slot, Predicate isOver);
    void addSteady(Slot slot, Micros time, double peak);
    void endSteadyGlide(Slot slot, Micros now);

    bool _hasAny = false;
    Envelope _envelope;
    double _range;
    bool _merges;
    std::size_t _slots = 0;
    /// By slot: its place among the lists. Empty until the first single comes.
    std::vector<std::uint32_t> _places;
    std::vector<List> _lists;
    std::vector<Block> _blocks;
    std::vector<Link> _links;
    /// Scratch space for one series.
    std::vector<const Link*> _shown;
    std::uint32_t _firstFree = none;
};

} // namespace durative
