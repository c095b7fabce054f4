#pragma once

#include "core/engine/sim/window.h"

namespace durative {

struct ParameterDifference {
    /// See parameter_names.h.
    std::string name;
    /// As a file would spell them; empty where that character has no such parameter.
    std::string value;
    std::string otherValue;

    bool operator==(const ParameterDifference&) const = default;
};

/// Matched by name, in file order. With them come the other values that shape a curve: a dimension's `.min`, `.max`
/// and `.shape`, and an impulse's `.valence`.
std::vector<ParameterDifference> parametersThatDiffer(Character character, Character other);

/// `other` less `curve`, at every point of either, over the time that they share. Jumps stay jumps.
Curve differenceOf(const Curve& curve, const Curve& other);

} // namespace durative
