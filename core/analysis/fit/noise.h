#pragma once

#include <cmath>
#include <random>
#include <span>
#include <vector>

namespace durative {

/// Minus twice the logarithm of the likelihood of independent normal errors with this sum of squares.
double normalDeviance(double squares, double count);

/// Draws new noise like a fit's residuals: a block bootstrap with prewhitening.
///
/// Blocks of plain residuals give intervals that are too narrow, since a fitted curve absorbs the slow part of the
/// noise. So the noise is taken as ARMA(1,1), a slow part mixed with a white one, and each mix is weighed by its
/// restricted likelihood, which allows for what the fit absorbed. A draw picks a mix and a size by those weights, and
/// passes blocks of the whitened residuals through it. The blocks keep whatever the mix does not explain.
class NoiseSampler {
public:
    /// `sensitivities` has a column for each parameter, and there are more residuals than that.
    NoiseSampler(std::span<const double> residuals, const std::vector<std::vector<double>>& sensitivities);

    [[nodiscard]] std::vector<double> draw(std::mt19937_64& random) const;
    /// Minus twice the logarithm of the likelihood under the likeliest mix, with the curve moved to suit that mix.
    [[nodiscard]] double deviance() const { return _deviance; }

private:
    struct Mix {
        /// Of the slow part, from one sample to the next.
        double correlation = 0;
        /// Of the variance. Below 0 for smoothed noise.
        double whiteShare = 0;
        double whitenedSquares = 0;
    };

    std::vector<Mix> _mixes;
    std::vector<double> _weights;
    std::vector<double> _innovations;
    double _deviance = HUGE_VAL;
    double _freedom = 1;
    std::size_t _blockLength = 1;
};

} // namespace durative
