#pragma once

#include "core/model/character.h"

#include <functional>

// For what must see all of a script with choices, and not only the path that it is on.

namespace durative {

/// What is outside its options, and then what each holds itself. Without choices, the script alone.
std::vector<const Script*> allParts(const Script& script);
/// Of all its scripts.
std::vector<const Script*> allParts(const Character& character);

/// Whether it matters who does something to it.
bool heedsPeople(const Character& character);
/// Its first person, else the first whom its scripts name, else "player". Empty where that does not matter.
std::string usualPerson(const Character& character);

/// A few paths that between them take every option. The first takes the first of each choice.
std::vector<Path> coveringPaths(Choices choices);

/// Calls `find` for the script on each of those, and keeps for each element the warnings of the first that has any.
void warnOnEachPath(const Script& script, Diagnostics& diagnostics,
                    const std::function<void(const Script&, Diagnostics&)>& find);

} // namespace durative
