#pragma once

#include "core/arena/intervention.h"
#include "core/model/character.h"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

namespace durative {

class Rules;
struct ArenaDesign;
struct XmlNode;

/// An arena past any of these is refused. docs/reference/arena-files.md states them for users.
namespace limits {
inline constexpr std::size_t arenaBytes = std::size_t{16} * 1024 * 1024;
/// In a world at one time.
inline constexpr int things = 500;
/// Of each of roles and conditions.
inline constexpr std::size_t arenaItems = 100;
inline constexpr std::size_t interventions = 100'000;
inline constexpr Micros arenaSteps = 1'000'000;
inline constexpr int arenaRuns = 10'000;
inline constexpr double worldMetres = 10'000;
} // namespace limits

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

/// Things of one sort that a run starts with.
struct Placement {
    ThingKind kind = ThingKind::Obstacle;
    int count = 1;
    /// Without one, the seed scatters them over clear ground.
    std::optional<Spot> at;
    double radius = 0.5;
    /// Of an agent: its place among the arena's roles.
    int role = -1;
    /// Without one, whoever moves is named after its role or kind.
    std::string name;
    /// At most, in metres a second and in radians a second.
    double speed = 1.5;
    double turn = 4;
    /// Of a resource: the seconds from empty to full, or 0 for never.
    double regrow = 0;
    /// Of a resource: once it is empty it goes, and `regrow` later a full one comes up at another spot.
    bool elsewhere = false;
};

using NamedNumbers = std::map<std::string, double, std::less<>>;

/// One way to set the arena up. An experiment runs each many times.
struct Condition {
    std::string name;
    /// For people: "Flexible latch, three interruptions".
    std::string title;
    /// What the paper reports for the measure, and for the rules' further measures by their names.
    std::optional<double> paper;
    NamedNumbers paperDetails;
    // The arena's own, with what the condition overrides.
    Spot size{};
    std::vector<Placement> placements;
    /// Every one that the rules declare.
    NamedNumbers parameters;

    [[nodiscard]] double parameter(const std::string& declared) const { return parameters.at(declared); }
};

/// Makes the rules of a new run, on any thread. Throws `std::runtime_error` where a role lacks what they need.
using RulesMaker = std::function<std::unique_ptr<Rules>(const ArenaDesign&, const Condition&)>;

/// A small world and the experiment on it, as plain values. It is read from a file.
struct ArenaDesign {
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
    /// Of each condition, unless the user says otherwise.
    int runs = 30;
    /// What is measured, and in what.
    std::string measure;
    std::string unit;
    RulesMaker makeRules;
    /// Where it was read from, the file as it was written, and a line for each warning about it.
    std::filesystem::path file;
    std::shared_ptr<const XmlNode> document;
    std::string warnings;
};

} // namespace durative
