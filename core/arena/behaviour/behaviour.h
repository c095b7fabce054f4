#pragma once

#include "core/base/time.h"
#include "core/document/xml/xml.h"

#include <optional>
#include <string>
#include <vector>

// A library of behaviours as plain values, with its names resolved. docs/reference/arena-files.md gives the meaning of
// each.

namespace durative {

namespace limits {
inline constexpr std::size_t behaviours = 1'000;
/// Steps, conditions and annotations of one behaviour.
inline constexpr std::size_t behaviourParts = 100;
/// Goals within goals.
inline constexpr std::size_t goalDepth = 32;
/// The steps under one goal, with every subgoal written out. It bounds the work of one tick.
inline constexpr std::size_t goalSteps = 10'000;
} // namespace limits

/// The names that a library may use. A world gives the first two, and a character the others, in file order.
struct Repertoire {
    std::vector<std::string> senses;
    std::vector<std::string> acts;
    std::vector<std::string> impulses;
    std::vector<std::string> dimensions;
};

/// Holds while a sense, or the level of a dimension, is above one value and below another.
struct Guard {
    enum class Role { Precondition, While, Until };

    Role role = Role::Precondition;
    bool isLevel = false;
    /// The number of the sense or dimension.
    std::size_t subject = 0;
    std::optional<double> above;
    std::optional<double> below;
    /// With neither of those: whether the value must be other than 0.
    bool is = true;
    Origin origin;

    [[nodiscard]] bool admits(double value) const {
        return above || below ? (!above || value > *above) && (!below || value < *below) : (value != 0) == is;
    }
};

struct BehaviourStep {
    enum class Type { Subgoal, Act, Wait };

    Type type = Type::Wait;
    std::string name;
    /// The number of the goal or act.
    std::size_t subject = 0;
    /// After this long it succeeds, and after this long it fails.
    std::optional<Micros> length;
    std::optional<Micros> deadline;
    /// Its failure counts as a success.
    bool isOptional = false;
    /// It starts again whenever it ends.
    bool repeats = false;
    Origin origin;
};

/// An impulse that a behaviour sends to its character.
struct Annotation {
    enum class Moment { Running, Start, Success, Failure };

    Moment on = Moment::Running;
    std::string impulse;
    double intensity = 1;
    /// The least time between two.
    Micros every = 0;
    std::vector<Guard> guards;
};

struct Behaviour {
    std::string name;
    std::size_t goal = 0;
    /// What a watcher is told; where it is empty, what the behaviour above it says.
    std::string doing;
    bool isParallel = false;
    double priority = 0;
    std::vector<Guard> guards;
    std::vector<BehaviourStep> steps;
    std::vector<Annotation> annotations;
    /// Its element in the canonical form, by which a reload sees what has changed.
    std::string source;
    Origin origin;
};

struct BehaviourGoal {
    std::string name;
    /// The behaviours for it: by falling priority, then in file order.
    std::vector<std::size_t> ways;
};

struct BehaviourLibrary {
    /// What it was read from. Operators edit a copy of the document, and read that.
    XmlNode document;
    Repertoire repertoire;
    /// In file order.
    std::vector<Behaviour> behaviours;
    std::vector<BehaviourGoal> goals;
    /// The goal that is pursued for ever.
    std::size_t root = 0;
};

} // namespace durative
