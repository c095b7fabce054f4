#pragma once

#include "core/model/character.h"

#include <exception>
#include <optional>
#include <string>

// What subcommands read. Warnings go to standard error; anything worse throws.

namespace durative {

/// The errors are on standard error already.
struct Reported : std::exception {};

void reportOrThrow(const Diagnostics& diagnostics, const std::string& path);

Character loadCharacter(const std::string& path);

/// Takes the script of that name out of the character, else reads the file of that name. Without a name it takes
/// the first, or an empty script where there is none.
Script takeScript(Character& character, const std::string& characterPath, const std::optional<std::string>& name);

/// Null without a name.
const Preset* choosePreset(const Character& character, const std::string& characterPath,
                           const std::optional<std::string>& name);

/// The value of a flag such as `--rate`, from `min` to `max`.
double numberOption(std::string_view flag, const std::string& text, double min, double max);

} // namespace durative
