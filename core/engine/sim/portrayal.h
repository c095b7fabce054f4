#pragma once

#include "core/engine/sim/causes.h"

namespace durative {

/// Where the state towards this target comes in the order in which states are tried. Having none comes last.
std::ptrdiff_t rankOfState(const State& state, Target target);

/// A few sentences for a language model's prompt: the state, the strongest feelings, towards whom and why. `listener`
/// is whom the character talks to, or empty. The book may be null. Names of people and causes may come from a player,
/// so they are written as JSON strings, on the same line.
std::string portrayal(const Character& character, const State& state, const CauseBook* book, std::string_view listener);

} // namespace durative
