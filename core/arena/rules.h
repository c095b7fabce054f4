#pragma once

#include "core/arena/world.h"

namespace durative {

class Arena;

/// What makes a world one experiment, and its state in one run. A step goes: the user's interventions; the clock and
/// the minds move on; the player walks and acts; `step`; bodies move and resources grow; `reflect`.
class Rules {
public:
    virtual ~Rules() = default;

    /// With the same future. Share what does not change, since a run is copied often.
    [[nodiscard]] virtual std::unique_ptr<Rules> copy() const = 0;

    /// A thing has entered: at the start, once all are there, or later. It must not be removed here.
    virtual void welcome(World& /*world*/, ThingId /*thing*/) {}
    /// The user is about to remove it.
    virtual void farewell(World& /*world*/, ThingId /*thing*/) {}
    /// The player has walked up to a living agent, and does one of the arena's deeds to it.
    virtual void deed(World& /*world*/, const std::string& /*deed*/, ThingId /*agent*/) {}
    /// Lets everyone but the player sense, feel and act, and sets their urges.
    virtual void step(World& world) = 0;
    /// Between two steps, when `arena`, which owns these rules, is whole: the place for `Arena::imagine`.
    virtual void reflect(Arena& /*arena*/) {}

    /// At least one. The first is the measure so far, and at the end of the run is its result.
    [[nodiscard]] virtual std::vector<Tally> tallies(const World& world) const = 0;
    /// Further measures of a finished run. Each is averaged, by its name, over the runs that give it.
    [[nodiscard]] virtual std::vector<Tally> details(const World& /*world*/) const { return {}; }
};

/// Throws `std::runtime_error`, naming the role and its file, unless its character has this dimension. `purpose`
/// ends the sentence "the rules need it ...".
void requireDimension(const Role& role, std::string_view dimension, std::string_view purpose);

} // namespace durative
