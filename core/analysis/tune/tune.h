#pragma once

#include "core/analysis/contract/contract.h"
#include "core/model/memories.h"

#include <cstdint>
#include <string>
#include <vector>

namespace durative {

/// A parameter's new value.
struct Adjustment {
    /// Its element and attribute.
    Origin origin;
    std::string_view field;
    /// Its place in `parametersOf`.
    std::size_t parameter = 0;
    std::string title;
    double before = 0;
    double after = 0;
};

/// Why no change was found.
struct Conflict {
    struct Expected {
        Origin origin;
        std::string words;
    };
    /// These cannot hold together, though without any one of them the rest can.
    std::vector<Expected> demands;
    /// Locked parameters that would have let them.
    std::vector<std::string> lockedCure;
    /// Instead, these are what stays broken once the mind and the other actors have lived through the best change to
    /// the network.
    bool dependsOnMind = false;
};

struct Tuning {
    /// Empty where the contract held already, or with a conflict.
    std::vector<Adjustment> adjustments;
    std::optional<Conflict> conflict;
};

/// Searches for few and small changes after which the whole contract holds in all runs. Gains keep their signs, and
/// locked parameters stay. Each dimension keeps half of the swing that it has and that its bounds allow, and at least
/// a tenth of what it has, so that the character does not go numb.
Tuning tune(const Character& character, std::uint32_t seed = 1, const Progress& progress = {},
            const Memories& memories = {});

/// How a contract stands with one version of a character.
struct Proof {
    std::vector<Conflict::Expected> broken;
    /// Those that tuning should heed: all that have no choices, and of many paths the few that matter.
    std::vector<RunSpec> runs;
};

/// The requirements must be those of the verdicts.
Proof proofOf(std::span<const RunVerdict> verdicts, std::span<const Requirement> requirements);
/// In its own scripts. The runs own what they need.
Proof proveScripts(const Character& character, const Memories& memories, const Progress& progress);

using Prover = std::function<Proof(const Character& tried, const Progress& progress)>;

/// The same search for any contract. Where a change makes other things happen, it searches again with those as well.
Tuning tune(const Character& character, const Prover& prove, std::uint32_t seed, const Progress& progress);

/// A point of a curve, and where it should be.
struct Pull {
    /// The name of a level.
    std::string dimension;
    Micros at = 0;
    double level = 0;
    /// Places in `parametersOf` to try first, so that a drag keeps to the parameters that it began with.
    std::vector<std::size_t> preferred;
};

struct Pulled {
    std::vector<Adjustment> adjustments;
    /// Else the one adjustment only comes as near as one can.
    bool arrives = false;
};

/// The same search for the gentlest change that puts a curve of this run through a point. It ignores the contract.
Pulled pull(const Character& character, std::vector<Trigger> triggers, Micros end, const Pull& wanted,
            const Progress& progress = {});

Character adjusted(Character character, std::span<const Adjustment> adjustments);

/// "angry → anger: gain from 0.5 to 0.33"
std::string describe(const Adjustment& adjustment);
/// What goes before and after the list of its demands.
std::string headlineOf(const Conflict& conflict);
std::string adviceOn(const Conflict& conflict);

} // namespace durative
