#pragma once

#include "core/engine/sim/state.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace durative {

/// An instance's place in a crowd's arrays.
using Slot = std::uint32_t;

struct CrowdActivation {
    Micros at = 0;
    Slot slot = 0;
    std::uint32_t dimension = 0;
    double strength = 0;
    /// Of a directed dimension.
    NameKey target = 0;

    bool operator==(const CrowdActivation&) const = default;
};

struct Kernels;
class Workers;

/// The instances of a world, for the exact engine.
struct StatesBySlot {
    Micros now = 0;
    /// Absent for a free slot.
    std::vector<std::optional<State>> states;
};

/// Many instances of one character, on one clock. Stimuli are kept in doubles and levels are shown as floats.
/// Its network has no groups.
///
/// Slots must be alive, numbers of impulses, dimensions and bounds must exist, and values must be in their ranges:
/// callers check. Spans last until the next call that is not const. Const calls may run on several threads at once.
class Crowd {
public:
    static constexpr std::size_t mostSlots = 100'000'000;
    /// About 73,000 years.
    static constexpr Micros latestTime = Micros{1} << 61;

    explicit Crowd(std::shared_ptr<const Network> network);
    Crowd(Crowd&& other) noexcept;
    Crowd& operator=(Crowd&& other) noexcept;
    ~Crowd();

    /// In place of the best, until a reload or a restore.
    void setKernels(const Kernels& kernels);

    [[nodiscard]] const Network& network() const;
    [[nodiscard]] Micros now() const;

    /// Makes room for this many slots. Throws `std::length_error` past `mostSlots`, as `spawn` does.
    void reserve(std::size_t count);
    /// A new instance, at rest, in the lowest free slot.
    Slot spawn();
    void remove(Slot slot);
    /// Takes any number.
    [[nodiscard]] bool isAlive(Slot slot) const;
    /// How many are alive.
    [[nodiscard]] std::size_t size() const;
    /// One more than the highest slot that was ever used.
    [[nodiscard]] std::size_t slotCount() const;

    [[nodiscard]] double rest(Slot slot, std::size_t dimension) const;
    /// Within the dimension's range. The stimuli stay, so the level moves with it at once.
    void setRest(Slot slot, std::size_t dimension, double rest);

    /// Applies a trigger now, whatever the trigger's `at`. Returns what it fired, in file order, which lasts until the
    /// next trigger.
    std::span<const CrowdActivation> apply(Slot slot, const Trigger& trigger);
    /// A hint for those who go through many slots: triggers or readings will come to these, a few calls apart.
    void expect(Slot soon, Slot later) const;
    /// One tick, of any length from 0. Throws `std::out_of_range` if it is negative or would pass `latestTime`.
    void advance(Micros elapsed);

    /// `slotCount()` levels, by slot, which include every trigger so far. A free slot shows the character's resting
    /// level. A directed dimension shows its level towards whoever the instance last dealt with. Only arrays that
    /// are read are made, and in floats: they are within 1e-5 of the range of what the next functions give.
    [[nodiscard]] std::span<const float> levels(std::size_t dimension) const;
    [[nodiscard]] float level(Slot slot, std::size_t dimension) const;
    /// One for each dimension.
    void levelsOf(Slot slot, std::span<float> levels) const;
    /// A stranger's is at rest, as is that of a directed dimension towards no name.
    [[nodiscard]] float levelTowards(Slot slot, std::size_t dimension, NameKey target) const;
    /// Its place in the character's `states`. Latches look at ticks and triggers.
    [[nodiscard]] std::optional<std::size_t> stateTowards(Slot slot, NameKey target) const;
    [[nodiscard]] const Company& company(Slot slot) const;

    /// From now on these bounds, which must name the network's dimensions, are checked at each tick and trigger. A
    /// crowd starts with none, and then they cost nothing.
    void watch(std::span<const Bound> bounds);
    /// The level, if it is outside that watched bound with a debt that has passed its grace: see `Debt`. Of a directed
    /// dimension, the first such.
    [[nodiscard]] std::optional<float> brokenLevel(Slot slot, std::size_t bound) const;
    [[nodiscard]] bool isBroken(Slot slot, std::size_t bound) const { return brokenLevel(slot, bound).has_value(); }

    /// Versioned bytes of one instance.
    [[nodiscard]] std::string save(Slot slot) const;
    /// Gives a living instance the saved one's future: to the bit at the time of the save, and to rounding at another.
    /// From another version of the network it carries over as in `reload`. Throws `std::runtime_error`, and changes
    /// nothing, where the bytes are damaged or newer.
    void restore(Slot slot, std::string_view bytes);
    /// Versioned bytes of the clock and of every instance with its slot.
    [[nodiscard]] std::string save() const;
    /// Replaces the clock and all instances, and forgets the activations. Throws as the other `restore` does.
    void restore(std::string_view bytes);

    /// Moves every instance to another network, as `State::continueFrom` does, and watches `bounds`.
    void reload(std::shared_ptr<const Network> network, std::span<const Bound> bounds = {});

    // To and from the exact engine. These keep each level, the held stimuli, people, habits and latches.
    [[nodiscard]] State stateOf(Slot slot) const;
    void adopt(Slot slot, const State& state);
    /// Of saved bytes, of a crowd and of an instance. `later` is as for `State::open`.
    static StatesBySlot statesIn(std::string_view bytes, const Network& later);
    static State stateIn(std::string_view bytes, const Network& later);

    /// Who shares a tick; null at first, for the caller alone. Results are the same to the bit.
    void setWorkers(std::shared_ptr<Workers> workers);
    /// All the memory that the crowd holds, spare room included, but for the shared network and threads' stacks.
    [[nodiscard]] std::size_t bytes() const;
    /// The vector instructions in use, such as "AVX2".
    [[nodiscard]] const char* vectorTarget() const;

private:
    struct Parts;

    std::unique_ptr<Parts> _parts;
};

/// Calls `visit(i)` for each i below `count`, and tells a crowd or an engine which slots will follow, by `slotAt(i)`.
template <class Expecting, class SlotAt, class Visit>
void forEachExpected(const Expecting& crowd, std::size_t count, SlotAt slotAt, Visit visit) {
    constexpr std::size_t soon = 2;
    constexpr std::size_t later = 6;
    for (std::size_t i = 0; i < count; ++i) {
        crowd.expect(slotAt(std::min(i + soon, count - 1)), slotAt(std::min(i + later, count - 1)));
        visit(i);
    }
}

} // namespace durative
