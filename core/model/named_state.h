#pragma once

#include "core/base/diagnostic.h"

#include <string>
#include <vector>

namespace durative {

/// A latch on the level of a dimension or a group. It closes at `level`, and opens `margin` short of it.
struct When {
    std::string dimension;
    double level = 0;
    bool isBelow = false;
    double margin = 0.05;
    Origin origin;
};

/// A `<state>`: a word for how the character is, which holds while all its latches are closed.
struct NamedState {
    std::string name;
    int priority = 0;
    std::vector<When> whens;
    Origin origin;
    std::string color;
    std::string description;
};

} // namespace durative
