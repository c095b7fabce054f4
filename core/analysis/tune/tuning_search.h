#pragma once

#include "core/analysis/tune/tuning_problem.h"

#include <cstdint>

namespace durative {

struct Effort {
    std::size_t mostSettings = 8;
    /// How many partial repairs of each size are carried on.
    std::size_t breadth = 4;
    /// Where those lead nowhere: tries from random starts with every knob at once.
    std::size_t restarts = 4;
    /// Where the smallest repairs all turn some knob far, it also tries those with one setting more.
    bool seeksGentler = false;
    std::uint32_t seed = 1;
};

struct Found {
    /// Those that work.
    std::vector<Remedy> repairs;
    /// The single setting that comes nearest.
    Remedy nearest;
};

/// Grows repairs one knob at a time. Saturation hides a slope, so each knob is scanned over its whole range before
/// NLopt's Subplex refines those chosen together. The result does not depend on the number of cores.
Found searchRepairs(const TuningProblem& problem, const Effort& effort, const Progress& progress);

/// Makes each repair as small and as gentle as it can be, and gives the best of them, with tidy values.
Remedy polish(const TuningProblem& problem, std::vector<Remedy> repairs, const Progress& progress);

} // namespace durative
