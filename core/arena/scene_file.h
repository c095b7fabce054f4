#pragma once

#include "core/arena/scene.h"

namespace durative {

/// "latching", "pet", "tag" and "forage". The file of each is ":/arenas/NAME.arena.xml".
std::vector<std::string> builtInSceneNames();

/// A built-in scene by its name, or a file, with its characters. Throws `std::runtime_error` with the file, the line
/// and the cause.
ArenaScene loadScene(const std::string& nameOrPath);

/// Writes the scene with its present roles and interventions, so that `loadScene` gives it back. Built-in files are
/// referred to and not copied. Throws `FileError`.
void saveScene(const ArenaScene& scene, const std::filesystem::path& path);

} // namespace durative
