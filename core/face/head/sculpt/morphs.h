#pragma once

#include "core/face/head/sculpt/muscles.h"
#include "core/face/head/sculpt/part.h"

#include <string>

namespace durative::sculpt {

/// One morph target of one part.
struct Morph {
    std::string name;
    /// For each node.
    std::vector<Pull> pulls;
};

/// Every part has the same targets in the same order.
std::vector<Morph> morphsOf(const Part& part, const Field& skull);

} // namespace durative::sculpt
