#pragma once

#include "core/model/character.h"

// The part of `validate` that is about the mind.

namespace durative {

void validateFaculties(const Character& character, Diagnostics& diagnostics);
void validateMindExpectations(const Script& script, const Character& character, Diagnostics& diagnostics);

} // namespace durative
