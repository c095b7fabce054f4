#pragma once

#include "core/model/character.h"

namespace durative {

/// Checks how the parts of a character fit together: names, references and ranges that depend on other values.
/// The range of each single value is checked as it is read, against fields.h.
void validate(const Character& character, Diagnostics& diagnostics);

/// The same for scripts that are not among its own yet.
void validate(const ScriptList& scripts, const Character& character, Diagnostics& diagnostics);

/// Checks a script from a file of its own against the character that is to play it.
void validate(const Script& script, const Character& character, Diagnostics& diagnostics);

} // namespace durative
