#pragma once

#include "core/arena/intervention.h"
#include "core/model/character.h"

#include <filesystem>
#include <memory>

namespace durative {

/// A kind of agent.
struct Role {
    std::string name;
    /// Its character's. One that begins with ":/arenas/" is built in.
    std::filesystem::path file;
    /// Valid.
    std::shared_ptr<const Character> character;
    /// Of its agents from above, as "#rrggbb".
    std::string color;
};

/// One way to set the scene up. An experiment runs each many times.
struct Condition {
    std::string name;
    /// For people: "Flexible latch, three interruptions".
    std::string title;
};

/// A small world and the experiment on it, as plain values. It is read from a file.
struct ArenaScene {
    std::string name;
    std::string title;
    /// A sentence or two on what to watch for.
    std::string summary;
    /// The length of a step, and of a run.
    Micros step = microsPerSecond / 10;
    Micros duration = 0;
    std::vector<Role> roles;
    /// The first is the one to watch first.
    std::vector<Condition> conditions;
    /// What it makes sense for the user to place here.
    std::vector<ThingKind> placeable;
    /// What the player can do to an agent.
    std::vector<std::string> deeds;
    /// In time order. They happen in every run.
    std::vector<Intervention> interventions;
};

} // namespace durative
