#pragma once

#include "core/arena/scene.h"
#include "core/model/progress.h"

#include <optional>

namespace durative {

/// A mean over runs, with its 95% interval.
struct Finding {
    std::string name;
    std::string title;
    double mean = 0;
    double low = 0;
    double high = 0;
    /// What the paper reports for it, where it gives a number.
    std::optional<double> paper;
};

struct Findings {
    /// What is measured, and in what.
    std::string measure;
    std::string unit;
    int runs = 0;
    std::vector<Finding> conditions;
};

/// Runs each condition `runs` times, or as often as the scene says, on all cores. Their number changes no figure.
Findings runTrials(const std::shared_ptr<const ArenaScene>& scene, std::optional<int> runs, std::uint64_t seed,
                   const Progress& progress = {});

} // namespace durative
