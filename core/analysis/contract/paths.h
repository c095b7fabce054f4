#pragma once

#include "core/analysis/contract/contract.h"

// A contract over all the paths of a script or a scene.

namespace durative {

/// For each bound of the run's character, how far the run goes past it as a share of the level's range. It is negative
/// where the run stays inside.
std::vector<double> strainsOf(const Run& run, const Progress& progress = {});

/// Plays one path, and gives as many strains as for any other. `place` counts the paths from 0.
using PathTrial = std::function<std::vector<double>(std::size_t place, const Path& path, const Progress& pulse)>;

/// Tries every path, on all cores, and gives them by their places. Where there are more than the search allows, it
/// takes each option at least once, and then keeps changing the paths that strain each bound the most.
std::vector<Path> explorePaths(Choices choices, const PathSearch& search, const PathTrial& trial,
                               const Progress& progress = {});

/// Choices after which a requirement is broken on every path that was checked.
struct Culprit {
    /// Of the script or scene.
    std::string script;
    /// As few as will do. None where it is broken on all paths.
    std::vector<Pick> picks;
    /// How many of the checked paths have them, and how many were checked.
    std::size_t paths = 0;
    std::size_t checked = 0;
};

/// The few that explain the most failures. None for runs without choices.
std::vector<Culprit> culpritsOf(const Requirement& requirement, std::span<const RunVerdict> verdicts);

/// "on every path with 'Be cruel' and 'Press on' (2 of 8)"
std::string describe(const Culprit& culprit);

/// The states that hold at some time in the run, towards anyone, by their places in the character's.
std::set<std::size_t> statesReached(const Run& run, const Progress& progress = {});

/// Warns of the lines that none of the runs says, and of the states that none reaches. It has nothing to say unless
/// some run has choices, or lines that depend on a state.
void findUnreached(const Character& character, std::span<const RunSpec> runs, Diagnostics& ofLines,
                   Diagnostics& ofStates, const Progress& progress = {});

} // namespace durative
