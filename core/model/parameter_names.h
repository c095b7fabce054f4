#pragma once

#include "core/model/parameters.h"

// Names that can be typed, and that stay the same when a file is reordered or other parts are added:
//
//   anger.decay                        of a dimension
//   angry/anger.gain                   of an effect; `valence+1/`, `valence0/` or `valence-1/` where it answers one
//   angry/anger.peak.midpoint          of its filter on the peak
//   angry/anger.peak.midpoint.energy   the gain of energy's influence on that
//   temper.value                       of a trait
//
// Where two parameters would share a name, the later ones end in `#2`, `#3`...

namespace durative {

struct NamedParameter {
    std::string name;
    /// Its place in `parametersOf`.
    std::size_t number = 0;
    /// Reads and writes the character that it was listed from.
    Parameter parameter;
};

/// In the order of `parametersOf`.
std::vector<NamedParameter> namedParametersOf(Character& character);

/// Throws `std::runtime_error`, with a suggestion, where none has that name.
const NamedParameter& parameterNamed(const std::vector<NamedParameter>& parameters, std::string_view name);

/// Whether the parameter of this name is a time.
bool isInSeconds(std::string_view name);

/// Throws `std::runtime_error` where a file could not give the parameter this value.
void requireAllowed(const NamedParameter& named, double value);

} // namespace durative
