#pragma once

#include "core/model/character.h"

// The part of `validate` that is about the mind.

namespace durative {

void validateFaculties(const Character& character, Diagnostics& diagnostics);

/// Its claims, and those of its events that are not ordinary.
void validateMindScript(const Script& script, const Character& character, Diagnostics& diagnostics);

} // namespace durative
