#pragma once

#include "core/model/character.h"

namespace durative {

/// Warns of what is valid but can have no effect, such as an impulse that nothing hears.
void findPointless(const Character& character, Diagnostics& diagnostics);
/// That part of it which is about no script.
void findPointlessOutsideScripts(const Character& character, Diagnostics& diagnostics);
/// That part of it which is about one script. It does not depend on parameters.
void findPointless(const Script& script, const Character& character, Diagnostics& diagnostics);

/// The sigmoids at the corners of what a filter's influences can make of it, over their dimensions' whole ranges.
/// At any intensity the filter gives a value between the least and the greatest of theirs.
std::vector<Sigmoid> extremeSigmoids(const Filter& filter, const Character& character);

/// An influence in words, such as "more happiness: harder to anger".
std::string describeInfluence(const Influence& influence, const Filter& filter, const Effect& effect,
                              const Dimension& dimension);

/// The impulse's name, or "any positive" and the like.
std::string describeSource(const Effect& effect);

} // namespace durative
