#pragma once

#include "core/base/time.h"

#include <glm/vec2.hpp>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace durative {

/// In metres from the world's top left corner, with y downwards.
using Spot = glm::dvec2;

/// Things are numbered from 0 in the order in which they enter a run, and no number is used twice.
using ThingId = std::int32_t;
inline constexpr ThingId noThing = -1;

enum class ThingKind {
    Obstacle,
    Food,
    Water,
    Predator,
    /// Someone without a character, whom the arena moves.
    Person,
    /// Someone with a character.
    Agent,
    /// The user. There is one at most.
    Player,
};
inline constexpr std::array<std::string_view, 7> thingKindNames{"obstacle", "food",  "water", "predator",
                                                                "person",   "agent", "player"};

/// A thing as it is seen from above. Every thing is a disc.
struct ThingView {
    ThingId id = noThing;
    ThingKind kind = ThingKind::Obstacle;
    Spot at{};
    double radius = 0.5;
    /// Radians from +x towards +y.
    double heading = 0;
    /// What is left, 0 to 1, of a resource or of an agent's energy. Negative where there is no such thing.
    double amount = -1;
    bool isAlive = true;
    /// Is singled out by the rules, as the one who is "it".
    bool isMarked = false;
    /// Of an agent: its place among the arena's roles.
    int role = -1;
    /// Empty for scenery.
    std::string name;
    /// A word or two, such as "eating".
    std::string doing;
    /// What it is going for, and what it is keeping away from.
    ThingId seeks = noThing;
    ThingId avoids = noThing;
    /// The points of a plan that are still ahead.
    std::vector<Spot> route;
};

/// A running figure of a run, such as "time for low priorities".
struct Tally {
    std::string name;
    double value = 0;
    std::string unit;
};

/// A world at one step.
struct Snapshot {
    Micros at = 0;
    Spot size{};
    /// By rising id. A dead agent stays; other things may go.
    std::vector<ThingView> things;
    /// The first is the experiment's measure so far.
    std::vector<Tally> tallies;
};

} // namespace durative
