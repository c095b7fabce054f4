#pragma once

#include "core/engine/run.h"

// Figures know a level by its name, since its number differs from run to run.

namespace durative {

struct NamedLevel {
    /// As in "trust[Bren]".
    std::string name;
    /// Of its dimension or group.
    std::size_t number = 0;
    std::string target;
};

/// Those of every dimension and then of every group, without playing the run. A directed one has a level towards each
/// declared person and each target of the script and the presets, or where there is none, towards someone.
std::vector<NamedLevel> namedLevelsOf(const RunSpec& spec);

/// The place of the first emotion's among them, or else of the first.
int usualLevel(const std::vector<NamedLevel>& levels, const Character& character);

/// Also one towards someone whom the run never meets, which stays at rest.
std::optional<LevelId> findLevel(const LevelNames& names, std::string_view name);

/// With the traits, and towards its own person.
double restOf(const Network& network, LevelId level);

/// A dimension's own number; for a group, that of the dimension which counts most in it.
std::size_t leadingDimension(const Character& character, std::size_t number);

} // namespace durative
