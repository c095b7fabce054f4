#pragma once

#include <vector>

// Quiet stretches of a long run take little room on the plots, and little time to play. All is in seconds.

namespace durative {

struct RunSet;

struct Fold {
    double from = 0;
    double to = 0;

    bool operator==(const Fold&) const = default;
};

/// A fold ends this long before the next thing happens.
inline constexpr double foldLead = 5;

/// The longest stretches between these moments, in time order. None unless the run is long and mostly quiet.
std::vector<Fold> quietStretches(std::vector<double> moments, double duration);
/// The same between the events, lines and poses of the chosen run.
std::vector<Fold> quietStretches(const RunSet& runSet);

/// A time axis on which each fold is no longer than `length`, and the rest is as it was.
struct Folding {
    std::vector<Fold> folds;
    double length = 1;

    [[nodiscard]] double folded(double time) const;
    [[nodiscard]] double unfolded(double place) const;

    bool operator==(const Folding&) const = default;
};

} // namespace durative
