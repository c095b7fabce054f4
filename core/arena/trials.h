#pragma once

#include "core/arena/scene.h"
#include "core/model/progress.h"

#include <optional>

namespace durative {

/// A mean over runs, with its 95% interval.
struct Average {
    std::string name;
    std::string title;
    double mean = 0;
    double low = 0;
    double high = 0;
    /// What the paper reports for it, where it gives a number.
    std::optional<double> paper;
    /// Of a condition: the rules' further measures, each over the runs that gave it.
    std::vector<Average> details;
    std::string unit;
};

struct Findings {
    /// What is measured, and in what.
    std::string measure;
    std::string unit;
    int runs = 0;
    std::vector<Average> conditions;
};

/// With Student's t interval. That of one value is the value itself.
Average averageOf(const std::vector<double>& values);

/// How many decimals its figures are shown with, for about three digits.
int decimalsOf(const Average& average);

/// For itself, or for one of its details.
bool hasPaperFigure(const Average& average);

/// The seed of an experiment's run, counted from 0. It is the same in every condition, and `seed` itself for the first.
std::uint64_t seedOfRun(std::uint64_t seed, std::size_t run);

/// Runs each condition `runs` times, or as often as the scene says, on all cores. Their number changes no figure.
Findings runTrials(const std::shared_ptr<const ArenaScene>& scene, std::optional<int> runs, std::uint64_t seed,
                   const Progress& progress = {});

} // namespace durative
