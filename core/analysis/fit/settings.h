#pragma once

#include "core/analysis/fit/fit.h"

namespace durative {

struct FitSetting {
    std::string attribute;
    /// As it is written in a character file.
    std::string value;

    bool operator==(const FitSetting&) const = default;
};

/// What applying a fit does to an element.
struct FitSettings {
    std::vector<FitSetting> attributes;
    /// What is left as it was, and why. Each is a sentence.
    std::vector<std::string> notes;
    /// Why nothing can be set, as a sentence. Empty where something can.
    std::string refusal;
};

// `fullScale` is the recorded value that stands for a level of 1, counted from `zero`, which stands for 0.

/// `shape` and `decay`; `rest` where its interval reaches the range; from an envelope, `onset` and `sustain` too.
FitSettings settingsForDimension(const Fit& fit, const Dimension& dimension, double fullScale = 1, double zero = 0);

/// `low`, `high`, `midpoint` and `slope`, from a sigmoid whose x is an impulse's intensity.
FitSettings settingsForFilter(const Fit& fit, double fullScale = 1, double zero = 0);

} // namespace durative
