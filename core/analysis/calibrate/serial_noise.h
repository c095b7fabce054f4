#pragma once

#include <span>
#include <vector>

namespace durative {

/// Noise in ratings: a part that is new in each, and a part that lingers and fades in continuous time.
struct NoiseMix {
    /// Of both together.
    double deviation = 1;
    /// The new part's share of the variance.
    double whiteShare = 1;
    /// Of the part that lingers, in the unit of the times.
    double halfLife = 1;
};

/// The covariance V of such noise at some times, factored by a Kalman filter. All that it does takes time in proportion
/// to their number.
class NoiseFilter {
public:
    /// The times are in order. `blur` is more variance at each of them, or empty for none.
    NoiseFilter(std::span<const double> times, const NoiseMix& mix, std::span<const double> blur = {});

    [[nodiscard]] double logDeterminant() const { return _logDeterminant; }
    /// Makes noise independent, with a variance of 1.
    void whiten(std::span<double> values) const;
    /// Turns what `whiten` made of x into V⁻¹x.
    void finishSolving(std::span<double> whitened) const;
    /// That of V⁻¹.
    [[nodiscard]] std::vector<double> inverseDiagonal() const;

private:
    struct Step {
        /// How much of the lingering part is left at the next time.
        double kept = 0;
        double gain = 0;
        double inverseDeviation = 1;
    };

    std::vector<Step> _steps;
    double _logDeterminant = 0;
};

} // namespace durative
