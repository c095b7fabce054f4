#pragma once

#include "core/analysis/calibrate/serial_noise.h"
#include "core/base/progress.h"

#include <cmath>
#include <functional>

// A nonlinear mixed model, which knows nothing of characters. docs/evidence/validation.md gives the method.
//
// Parameters are in units in which 1 is a large difference between people, and 0 is where the search starts. Ratings
// are in units of about their whole scale.

namespace durative {

struct RatedSeries {
    std::vector<double> times;
    std::vector<double> values;
    /// A value at or past one of these says only that much.
    double floor = -HUGE_VAL;
    double ceiling = HUGE_VAL;
};

struct PoolingProblem {
    /// By person, and then by what is rated.
    std::vector<std::vector<RatedSeries>> people;
    /// By parameter.
    std::vector<std::pair<double, double>> ranges;
    /// Other places to start from, of which it takes the best.
    std::vector<std::vector<double>> starts;
    /// What a person's parameters predict, series after series. Threads call it at once for different people.
    std::function<std::vector<double>(std::size_t person, std::span<const double> parameters)> predict;
    /// Whether people are drawn towards the group. There must then be at least three.
    bool pools = true;
};

struct Measured {
    double value = 0;
    double error = 0;
    /// For Student's t.
    double freedom = 1;
};

struct Pooled {
    /// By parameter.
    std::vector<Measured> group;
    /// The standard deviation between people.
    std::vector<double> spreads;
    /// By person, and then by parameter.
    std::vector<std::vector<Measured>> people;
    /// A usual person's, by what is rated.
    std::vector<NoiseMix> noise;
    /// By parameter: how many times larger its variance is than if all the others were known.
    std::vector<double> inflations;
    bool hasSettled = false;
};

Pooled pool(const PoolingProblem& problem, const Progress& progress = {});

} // namespace durative
