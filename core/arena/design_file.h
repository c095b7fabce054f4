#pragma once

#include "core/arena/design.h"

namespace durative {

/// "latching", "pet", "tag" and "forage". The file of each is ":/arenas/NAME.arena.xml".
std::vector<std::string> builtInArenaNames();

/// A built-in arena by its name, or a file, with its characters. Throws `std::runtime_error` with the file, the line
/// and the cause.
ArenaDesign loadArena(const std::string& nameOrPath);

/// Writes the arena with its present roles and interventions, so that `loadArena` gives it back. Built-in files are
/// referred to and not copied. Throws `FileError`.
void saveArena(const ArenaDesign& design, const std::filesystem::path& path);

} // namespace durative
