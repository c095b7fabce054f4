#pragma once

#include "core/analysis/calibrate/pooling.h"

// Ratings without known events: a level that wanders around its rest, which is AR(1) in continuous time.

namespace durative {

struct Wandering {
    double mean = 0;
    /// In the unit of the times.
    double halfLife = 1;
};

/// The likeliest for one person alone. There must be a rating.
Wandering likeliestWandering(const RatedSeries& series);

/// A median, and the ends of an interval of 95%.
struct Quantiles {
    double low = 0;
    double middle = 0;
    double high = 0;
};

struct Inertia {
    /// Half-lives, in the unit of the times.
    Quantiles group;
    std::vector<Quantiles> people;
    /// The standard deviation of their logarithms between people.
    double spread = 0;
    /// The shortest and the longest that were weighed.
    std::pair<double, double> range;
    /// The share of the ratings' variance that does not linger at all.
    double whiteShare = 0;
    /// By person.
    std::vector<Measured> means;
};

/// With `pools`, each person is drawn towards the others, of whom there must be at least two.
Inertia inertiaOf(std::span<const RatedSeries> people, bool pools, const Progress& progress = {});

} // namespace durative
