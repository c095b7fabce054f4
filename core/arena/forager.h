#pragma once

#include "core/arena/world.h"

// How Scheutz, Sloman and Logan's three kinds of agent steer. All share one reactive layer.

namespace durative {

/// The parameters of the forage rules, which forage_rules.cpp explains.
struct ForageSettings {
    double drain = 0;
    double meal = 0;
    double sated = 0;
    double hungry = 0;
    double caution = 0;
    double berth = 0;
    double wariness = 0;
    double sight = 0;
    double alarm = 0;
    double chase = 0;
    double digestion = 0;
};

ForageSettings forageSettingsOf(const Condition& condition);

/// What a role has on top of the reactive layer.
struct ForagerKind {
    /// The dimension that sets its gain on food. Without one, the gain is always 1.
    std::string appetite;
    bool plans = false;
};

/// What one agent keeps between steps to steer by. Its plan is its thing's `route`.
struct Forager {
    /// The food that the plan is for, and how often the alarm has broken off a plan for it.
    ThingId goal = noThing;
    int alarms = 0;
    /// After an alarm, its reflexes steer until then.
    Micros plansAgainAt = 0;
    /// The computing cost so far: each thing sensed, level read, and thing tested against a stretch of a way.
    std::int64_t work = 0;

    /// Sets the agent's urge, and what it shows.
    void steer(World& world, Thing& self, const ForagerKind& kind, const ForageSettings& settings);
};

/// From -1 to 1: 0 at `sated`, and 1 from `hungry` on.
double gainOnFood(double hunger, const ForageSettings& settings);

} // namespace durative
