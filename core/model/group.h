#pragma once

#include "core/base/diagnostic.h"

#include <string>
#include <vector>

namespace durative {

/// A dimension that counts towards a group, or towards focus.
struct LevelInput {
    std::string dimension;
    double gain = 1;
    Origin origin;
};

enum class Combination { Logarithm, Sigmoid };

/// The stimuli of some dimensions, combined into one level.
struct LevelGroup {
    std::string name;
    Combination combination = Combination::Logarithm;
    /// Each of these that is not empty narrows it: by direction, by outer cause and by inner cause.
    std::string target;
    std::string cause;
    std::string goal;
    std::string color;
    std::vector<LevelInput> inputs;
    Origin origin;
    /// It has a level of its own towards each target.
    bool isDirected = false;
    /// What the resting face shows for it.
    std::string expression;
};

} // namespace durative
