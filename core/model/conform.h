#pragma once

#include "core/model/character.h"

namespace durative {

/// `other`, made able to play the scripts of `model` and to be plotted beside it, with its own behaviour unchanged.
/// Its dimensions and impulses begin with those of `model`, by name and in order. One that it lacks stays at zero.
Character conformedTo(Character other, const Character& model);

} // namespace durative
