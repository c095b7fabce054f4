#pragma once

#include "core/model/parameter_names.h"

namespace durative {

/// The dimensions with the numbers that the traits leave them. A link that names no parameter does nothing.
std::vector<Dimension> dimensionsWithTraits(const Character& character);

/// The parameters that a trait may name: those of the network, muted ones included. They point into `dimensions`, a
/// character with nothing else, in which this lifts every mute.
std::vector<NamedParameter> linkableParameters(Character& dimensions);

} // namespace durative
