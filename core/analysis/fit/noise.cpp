#include "core/analysis/fit/noise.h"

#include "core/analysis/fit/projection.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace durative {
namespace {

/// The Kalman filter of a mix of unit variance, which turns its noise into independent innovations and back.
class Whitener {
public:
    Whitener(double correlation, double whiteShare, std::size_t count) : _correlation(correlation) {
        const double renewed = (1 - whiteShare) * (1 - correlation * correlation);
        double unknown = 1 - whiteShare;
        _steps.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            const double gain = unknown / (unknown + whiteShare);
            _steps.push_back({std::sqrt(unknown + whiteShare), gain});
            unknown = correlation * correlation * unknown * (1 - gain) + renewed;
        }
    }

    [[nodiscard]] std::vector<double> whitened(std::span<const double> noise) const {
        std::vector<double> innovations(noise.size());
        double expected = 0;
        for (std::size_t i = 0; i < noise.size(); ++i) {
            const double surprise = noise[i] - expected;
            innovations[i] = surprise / _steps[i].spread;
            expected = _correlation * (expected + _steps[i].gain * surprise);
        }
        return innovations;
    }

    void colour(std::span<double> innovations) const {
        double expected = 0;
        for (std::size_t i = 0; i < innovations.size(); ++i) {
            const double surprise = innovations[i] * _steps[i].spread;
            innovations[i] = expected + surprise;
            expected = _correlation * (expected + _steps[i].gain * surprise);
        }
    }

    [[nodiscard]] double logSpread() const {
        return std::transform_reduce(_steps.begin(), _steps.end(), 0.0, std::plus(),
                                     [](const Step& step) { return std::log(step.spread); });
    }

private:
    struct Step {
        double spread;
        double gain;
    };

    double _correlation;
    std::vector<Step> _steps;
};

struct Roughness {
    /// The share of white noise. Below 0 the noise is smoother than AR(1), down to -1, as smooth as it can be.
    double amount;
    double prior;
};

constexpr std::array<Roughness, 8> roughnesses{
    {{-0.97, 0.1}, {-0.7, 0.1}, {0, 0.4}, {0.05, 0.08}, {0.15, 0.08}, {0.3, 0.08}, {0.5, 0.08}, {0.75, 0.08}}};

void standardise(std::vector<double>& values, double deviation) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    for (double& value : values)
        value -= mean;
    const double spread = std::sqrt(sumOfSquares(values) / count);
    for (double& value : values)
        value = spread > 0 ? value / spread * deviation : 0;
}

} // namespace

double normalDeviance(double squares, double count) {
    return count * (std::log(2 * std::numbers::pi * squares / count) + 1);
}

NoiseSampler::NoiseSampler(std::span<const double> residuals, const std::vector<std::vector<double>>& sensitivities) {
    const std::size_t count = residuals.size();
    const auto size = static_cast<double>(count);
    const auto parameters = static_cast<double>(sensitivities.size());
    _freedom = size - parameters;

    // Correlations are cosines, from a memory of a third of the span to a little below 0. Jeffreys' prior is even in
    // the angle; the grid is even in its root, to be fine near 1.
    constexpr int correlations = 40;
    constexpr double widestAngle = 1.85;
    const double leastRoot = std::pow(6 / size, 0.25);
    const std::vector<std::vector<double>> axes = Projection(sensitivities).axes();
    double best = -std::numeric_limits<double>::infinity();
    for (int step = 0; step < correlations; ++step) {
        const double root = std::lerp(leastRoot, std::sqrt(widestAngle), (step + 0.5) / correlations);
        const double correlation = std::cos(root * root);
        for (const auto& [roughness, prior] : roughnesses) {
            constexpr double leastToSmooth = 0.1;
            if (roughness < 0 && correlation < leastToSmooth)
                continue;
            const double share = roughness < 0 ? roughness * (1 - correlation) / (2 * correlation) : roughness;
            const Whitener whitener(correlation, share, count);
            std::vector<std::vector<double>> columns;
            columns.reserve(axes.size());
            for (const std::vector<double>& axis : axes)
                columns.push_back(whitener.whitened(axis));
            const Projection projection(std::move(columns));
            std::vector<double> innovations = whitener.whitened(residuals);
            projection.removeFrom(innovations);
            const double squares = std::max(sumOfSquares(innovations), std::numeric_limits<double>::min());
            const double logSpread = whitener.logSpread();
            _deviance = std::min(_deviance, normalDeviance(squares, size) + 2 * logSpread);
            const double logWeight = std::log(prior * root) - logSpread - projection.logVolume() -
                                     (size - static_cast<double>(axes.size())) / 2 * std::log(squares);
            _mixes.push_back({correlation, share, squares});
            _weights.push_back(logWeight);
            if (logWeight > best) {
                best = logWeight;
                _innovations = std::move(innovations);
            }
        }
    }
    for (double& weight : _weights)
        weight = std::exp(weight - best);

    const double block = std::max(1.0, std::floor(std::min(std::cbrt(size), size / (8 * parameters))));
    _blockLength = static_cast<std::size_t>(block);
    // Each parameter takes about one block's worth out of the variance of the blocks' sums.
    standardise(_innovations, std::sqrt((size - parameters) / (size - parameters * block)));
}

std::vector<double> NoiseSampler::draw(std::mt19937_64& random) const {
    const Mix& mix = _mixes[std::discrete_distribution<std::size_t>(_weights.begin(), _weights.end())(random)];
    const double deviation = std::sqrt(mix.whitenedSquares / std::chi_squared_distribution(_freedom)(random));
    const std::size_t count = _innovations.size();
    std::vector<double> noise(count);
    std::size_t source = 0;
    for (std::size_t i = 0; i < count; ++i, ++source) {
        if (i % _blockLength == 0)
            source = random() % count;
        noise[i] = deviation * _innovations[source % count];
    }
    Whitener(mix.correlation, mix.whiteShare, count).colour(noise);
    return noise;
}

} // namespace durative
