#include "core/fit/fit.h"

#include "core/analysis/parallel.h"
#include "core/fit/doubts.h"
#include "core/fit/noise.h"
#include "core/fit/projection.h"
#include "core/fit/search.h"
#include "core/model/hashes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace durative {
namespace {

bool areEnough(const FitSamples& samples, FitModel model) {
    const std::size_t parameters = parametersOf(model).size();
    return samples.x.size() > parameters && scalesOf(samples).distinct >= parameters;
}

void checkSamples(const FitSamples& samples, FitModel model) {
    constexpr double largest = 1e30;
    if (!areEnough(samples, model))
        throw FitError(fmt::format("the {} model needs {} samples at different times, and the span has {}; widen it",
                                   nameOf(model), parametersOf(model).size() + 1,
                                   samples.x.empty() ? 0 : scalesOf(samples).distinct));
    const auto isModest = [](double value) { return std::abs(value) <= largest; };
    if (!std::ranges::all_of(samples.x, isModest) || !std::ranges::all_of(samples.y, isModest) ||
        !isModest(samples.origin) || samples.x.back() - samples.x[0] < 1 / largest)
        throw FitError("the numbers are too large or too close together to fit; give them in another unit");
}

Fit measuredFit(FittedCurve curve, const FitSamples& samples) {
    Fit fit{.curve = std::move(curve)};
    for (const CurveParameter& parameter : parametersOf(fit.curve.model))
        fit.parameters.push_back({parameter.name, fit.curve.values[fit.parameters.size()]});
    fit.residuals = fit.curve.at(samples.x);
    std::ranges::transform(samples.y, fit.residuals, fit.residuals.begin(), std::minus());
    fit.rss = sumOfSquares(fit.residuals);
    const auto count = static_cast<double>(samples.x.size());
    // Below this, rounding would decide between models that all fit exactly.
    const double exact = 1e-20 * sumOfSquares(samples.y) + std::numeric_limits<double>::min();
    fit.aic = count * (std::log(2 * std::numbers::pi * std::max(fit.rss, exact) / count) + 1) +
              2 * static_cast<double>(fit.parameters.size() + 1);
    if (fit.rss > exact)
        fit.autocorrelation =
            std::transform_reduce(fit.residuals.begin() + 1, fit.residuals.end(), fit.residuals.begin(), 0.0) / fit.rss;
    return fit;
}

FitInterval centralInterval(std::vector<double> values) {
    std::ranges::sort(values);
    const auto outside = std::lround((1 - fitConfidence) / 2 * static_cast<double>(values.size() + 1));
    const std::size_t skipped = std::max(outside, 1L) - 1;
    return {values[skipped], values[values.size() - 1 - skipped]};
}

std::vector<FittedCurve> refitted(const Fit& fit, const FitSamples& samples, const FitOptions& options,
                                  const Progress& progress) {
    const SampleScales scales = scalesOf(samples);
    FitSamples exact{.x = averagedDown(samples.x, workingSamples), .origin = samples.origin};
    exact.y = fit.curve.at(exact.x);
    const NoiseSampler noise(averagedDown(fit.residuals, workingSamples), sensitivities(fit.curve, exact, scales));
    std::vector<FittedCurve> curves(options.replicates);
    const auto replicate = [&](std::size_t index, const Progress& /*pulse*/) {
        // The step keeps the streams of near seeds apart.
        std::mt19937_64 random(options.seed * splitMixStep + index);
        FitSamples noisy = exact;
        std::ranges::transform(exact.y, noise.draw(random), noisy.y.begin(), std::plus());
        curves[index] = nearestCurve(fit.curve, noisy, scales);
    };
    inParallel(curves.size(), replicate, progress);
    return curves;
}

void addIntervals(Fit& fit, const FitSamples& samples, const FitOptions& options, const Progress& progress) {
    const std::vector<FittedCurve> curves = refitted(fit, samples, options, progress);
    for (std::size_t k = 0; k < fit.parameters.size(); ++k) {
        std::vector<double> values(curves.size());
        std::ranges::transform(curves, values.begin(), [k](const FittedCurve& curve) { return curve.values[k]; });
        const FitInterval central = centralInterval(std::move(values));
        const double value = fit.parameters[k].value;
        fit.parameters[k].interval = {std::min(central.low, value), std::max(central.high, value)};
    }
}

void assess(Fit& fit, const FitSamples& samples, const FitOptions& options, const Progress& progress) {
    if (options.replicates > 0)
        addIntervals(fit, samples, options, progress);
    addDoubts(fit, samples);
}

} // namespace

const Estimate* Fit::find(std::string_view name) const {
    const auto found = std::ranges::find(parameters, name, &Estimate::name);
    return found == parameters.end() ? nullptr : &*found;
}

Fit fitCurve(const FitSamples& samples, const FitOptions& options, const Progress& progress) {
    checkSamples(samples, options.model);
    Fit fit = measuredFit(bestCurve(options.model, options.shape, samples, partOf(progress, 0, 0.2)), samples);
    assess(fit, samples, options, partOf(progress, 0.2, 1));
    return fit;
}

std::vector<Fit> rankDecays(const FitSamples& samples, const FitOptions& options, const Progress& progress) {
    using enum FitModel;
    checkSamples(samples, Exponential);
    std::vector<Fit> fits;
    for (const FitModel model : {Exponential, Linear, Gaussian, PowerLaw, TwoTimescale}) {
        const double done = 0.1 * static_cast<double>(fits.size());
        if (areEnough(samples, model))
            fits.push_back(fitCurve(samples, {.model = model, .replicates = 0}, partOf(progress, done, done + 0.1)));
    }
    std::ranges::stable_sort(fits, {}, &Fit::aic);
    assess(fits[0], samples, options, partOf(progress, 0.5, 1));
    return fits;
}

} // namespace durative
