#pragma once

#include "core/analysis/sweep/sweep.h"

namespace durative {

struct ParameterRank {
    std::string parameter;
    /// The share of the outcome's variance that this parameter explains by itself, whatever the shape of its effect:
    /// the correlation ratio, or first-order Sobol index. What the shares leave of 1 is due to interactions.
    double share = 0;
    /// The outcome's correlation with the place on the axis, signed by the value, from -1 to 1. Near 0 beside a large
    /// share, the effect turns round.
    double trend = 0;
    /// The share's 95% interval. A grid has no luck in it, so there both are the share.
    double low = 0;
    double high = 0;
};

/// Ranks a sweep's parameters by their effect on one outcome, in memory that does not grow with the results.
class SweepRanking {
public:
    SweepRanking(SweepPlan plan, SweepOutcome outcome);

    void add(std::span<const VariantResult> results);
    /// Greatest share first; together they are at most 1. Throws `std::runtime_error` where the results would mislead:
    /// a half-life was cut off, over one in twenty never rise, a grid is not whole, or the samples are very few.
    [[nodiscard]] std::vector<ParameterRank> ranks() const;
    /// As "30 of 3000 never rise": those have no half-life, so the ranks are of the others. Empty for none.
    [[nodiscard]] std::string leftOut() const;

private:
    /// Sums over places on an axis, x, and outcomes, y.
    struct Moments {
        double count = 0;
        double x = 0;
        double y = 0;
        double xx = 0;
        double xy = 0;
        double yy = 0;

        void add(const Moments& other);
        // Sums of squares and products about the means.
        [[nodiscard]] double spreadOfX() const { return count > 0 ? xx - x * x / count : 0; }
        [[nodiscard]] double spreadOfY() const { return count > 0 ? yy - y * y / count : 0; }
        [[nodiscard]] double together() const { return count > 0 ? xy - x * y / count : 0; }
    };
    using Bins = std::vector<Moments>;

    void requireSound() const;
    /// The sum of an axis's batches, but for one.
    [[nodiscard]] Bins binsOf(std::size_t axis, std::optional<std::size_t> without = {}) const;
    /// The share of the variance that the axis does not explain. Luck can take it above 1.
    [[nodiscard]] double unexplained(const Bins& bins) const;
    /// Luck can take its share below 0.
    [[nodiscard]] ParameterRank rankOf(std::size_t axis) const;

    SweepPlan _plan;
    SweepOutcome _outcome;
    /// Outcomes are tallied less the first, so that small changes of a large one are not rounded away.
    std::optional<double> _first;
    std::int64_t _count = 0;
    /// Those without a half-life: there was no rise to come back from, or it was not seen to come back.
    std::int64_t _unmoved = 0;
    std::int64_t _cutOff = 0;
    /// By axis, and then by batch. Samples are dealt out to the batches in turn, for the jackknife.
    std::vector<std::vector<Bins>> _batches;
};

} // namespace durative
