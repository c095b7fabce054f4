#pragma once

#include "core/sweep/sweep.h"

namespace durative {

struct ParameterRank {
    std::string parameter;
    /// The share of the outcome's variance that this parameter explains by itself, whatever the shape of its effect:
    /// the correlation ratio, or first-order Sobol index. What the shares leave of 1 is due to interactions.
    double share = 0;
    /// The outcome's correlation with the place on the axis, signed by the value, from -1 to 1. Near 0 beside a large
    /// share, the effect turns round.
    double trend = 0;
};

/// Ranks a sweep's parameters by their effect on one outcome, in memory that does not grow with the results.
class SweepRanking {
public:
    SweepRanking(SweepPlan plan, SweepOutcome outcome);

    /// Those without the outcome are left out.
    void add(std::span<const VariantResult> results);
    /// Greatest share first.
    [[nodiscard]] std::vector<ParameterRank> ranks() const;

private:
    struct Tally {
        double count = 0;
        double sum = 0;
        double squares = 0;

        void add(double value);
        /// The sum of squared distances from the mean.
        [[nodiscard]] double spread() const { return count > 0 ? squares - sum * sum / count : 0; }
    };

    struct AxisTally {
        /// Of the outcome, along the axis.
        std::vector<Tally> bins;
        Tally positions;
        double products = 0;
    };

    [[nodiscard]] double shareOf(const AxisTally& axis) const;

    SweepPlan _plan;
    SweepOutcome _outcome;
    /// Outcomes are tallied less the first, so that small changes of a large one are not rounded away.
    std::optional<double> _first;
    Tally _all;
    std::vector<AxisTally> _axes;
};

} // namespace durative
