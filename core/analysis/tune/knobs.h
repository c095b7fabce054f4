#pragma once

#include "core/model/parameters.h"

#include <optional>
#include <vector>

namespace durative {

/// A parameter that tuning may turn, and how far.
struct Knob {
    /// Its place in `parametersOf`.
    std::size_t parameter = 0;
    /// Absent for a trait, which may act on any.
    std::optional<std::size_t> dimension;
    double value = 0;
    /// What it is at a turn of -1 and of 1.
    double least = 0;
    double most = 0;
    /// It changes by a factor, and so keeps its sign.
    bool scales = false;
    /// Through how many influences it acts on what is broken.
    int distance = 0;

    [[nodiscard]] double at(double turn) const;
    [[nodiscard]] double turnFor(double wanted) const;
};

struct Setting {
    std::size_t knob = 0;
    /// From -1 to 1; 0 leaves it as it is.
    double turn = 0;
};

using Remedy = std::vector<Setting>;

/// The knob of a parameter. A gain, a slope or a duration of zero has none, nor has "never": they are meant.
std::optional<Knob> knobFor(const Parameter& parameter);

} // namespace durative
