#pragma once

#include "core/model/character.h"

namespace durative {

/// The part of `validate` that is about people, states, traits and replies.
void validateCompanionParts(const Character& character, Diagnostics& diagnostics);

/// Checks that a bound, a condition or an expectation names a dimension or a group, and a target only of a directed
/// one. An empty name passes, since reading has reported it.
void validateLevelName(const std::string& name, const std::string& target, Origin origin, const Character& character,
                       Diagnostics& diagnostics);

/// Checks that one run of the script would forget nobody, so that each of its columns is about one target.
void validateTargetCount(const Script& script, const Character& character, Diagnostics& diagnostics);

} // namespace durative
