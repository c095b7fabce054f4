#pragma once

#include "core/arena/snapshot.h"

namespace durative {

enum class InterventionKind {
    /// Adds a thing of the kind `what` at `spot`. An agent's role is `name`. A second player takes the first's place.
    Place,
    /// Puts `thing` down at `spot`.
    Move,
    Remove,
    /// The player walks to `spot`, and stops there.
    Walk,
    /// The player does the deed `name` to `thing`, walking up to it first.
    Deed,
    /// The agent `thing` feels the impulse `name` with the intensity `value`.
    Impulse,
};
inline constexpr std::array<std::string_view, 6> interventionKindNames{"place", "move", "remove",
                                                                       "walk",  "deed", "impulse"};

/// Something that the user does to a run, before the first step that ends after `at`. One that names a thing which is
/// not there, or an impulse that the agent lacks, does nothing.
struct Intervention {
    InterventionKind kind = InterventionKind::Place;
    Micros at = 0;
    ThingKind what = ThingKind::Obstacle;
    ThingId thing = noThing;
    Spot spot{};
    std::string name;
    double value = 1;

    bool operator==(const Intervention&) const = default;
};

} // namespace durative
