#include "core/analysis/fit/fit.h"

#include "core/analysis/fit/doubts.h"
#include "core/analysis/fit/noise.h"
#include "core/analysis/fit/projection.h"
#include "core/analysis/fit/search.h"
#include "core/base/hashes.h"
#include "core/base/parallel.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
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

/// The curve without noise, at the times that the bootstrap works on.
FitSamples workingCurve(const FittedCurve& curve, const FitSamples& samples) {
    FitSamples exact{.x = averagedDown(samples.x, workingSamples), .origin = samples.origin};
    exact.y = curve.at(exact.x);
    return exact;
}

NoiseSampler noiseOf(const Fit& fit, const FitSamples& samples) {
    return {averagedDown(fit.residuals, workingSamples),
            sensitivities(fit.curve, workingCurve(fit.curve, samples), scalesOf(samples))};
}

/// Without intervals or doubts.
Fit scoredFit(FitModel model, Shape shape, const FitSamples& samples, const Progress& progress) {
    Fit fit{.curve = bestCurve(model, shape, samples, progress)};
    for (const CurveParameter& parameter : parametersOf(model))
        fit.parameters.push_back({parameter.name, fit.curve.values[fit.parameters.size()]});
    fit.residuals = fit.curve.at(samples.x);
    std::ranges::transform(samples.y, fit.residuals, fit.residuals.begin(), std::minus());
    fit.rss = sumOfSquares(fit.residuals);
    const auto count = static_cast<double>(samples.x.size());
    const auto parameters = static_cast<double>(fit.parameters.size());
    // Below this, rounding would decide between models that all fit exactly.
    const double exact = 1e-20 * sumOfSquares(samples.y) + std::numeric_limits<double>::min();
    fit.aic = normalDeviance(std::max(fit.rss, exact), count) + 2 * (parameters + 1);
    const double working = std::min(count, static_cast<double>(workingSamples));
    fit.bic = normalDeviance(exact, working);
    if (fit.rss > exact) {
        fit.bic = std::max(fit.bic, noiseOf(fit, samples).deviance());
        fit.autocorrelation =
            std::transform_reduce(fit.residuals.begin() + 1, fit.residuals.end(), fit.residuals.begin(), 0.0) / fit.rss;
    }
    // The last factor keeps a model from winning because it has about as many parameters as there are samples.
    fit.bic += parameters * std::log(working) * working / (working - parameters);
    return fit;
}

/// Of these shapes. Absent where the series does not seem to rise first.
std::optional<Fit> bestEnvelope(std::span<const Shape> shapes, const FitSamples& samples, const Progress& progress) {
    std::optional<Fit> best;
    if (areEnough(samples, FitModel::Envelope) && mayRiseFirst(averagedDown(samples.y, workingSamples)))
        for (const Shape shape : shapes)
            if (Fit fit = scoredFit(FitModel::Envelope, shape, samples, progress); !best || fit.bic < best->bic)
                best = std::move(fit);
    return best;
}

/// The BIC, plus the lead that a model with more parameters than a plain decay must have: what is commonly called
/// strong evidence. Slow noise passes for a second timescale too easily.
double standingOf(const Fit& fit) {
    constexpr double clearLead = 6;
    return fit.bic + (fit.curve.model > FitModel::Gaussian ? clearLead : 0);
}

/// Whether the envelope shows that a curve which can only fall does not describe the series.
bool missesTheRise(const Fit& fit, const std::optional<Fit>& envelope) {
    return envelope && fit.curve.model <= FitModel::PowerLaw && standingOf(*envelope) < standingOf(fit);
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
    const FitSamples exact = workingCurve(fit.curve, samples);
    const NoiseSampler noise = noiseOf(fit, samples);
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

void assess(Fit& fit, const std::optional<Fit>& envelope, const FitSamples& samples, const FitOptions& options,
            const Progress& progress) {
    if (missesTheRise(fit, envelope)) {
        for (Estimate& estimate : fit.parameters)
            estimate.doubt = "the series rises first; fit the envelope, or start the span at the peak";
        return;
    }
    if (options.replicates > 0)
        addIntervals(fit, samples, options, progress);
    addDoubts(fit, samples);
}

/// In the order of their models.
constexpr std::array decayShapes{Shape::Exponential, Shape::Linear, Shape::Gaussian};

/// The envelope that a plain decay is held against, which decays as that does.
std::optional<Fit> envelopeBeside(FitModel model, const FitSamples& samples, const Progress& progress) {
    if (model > FitModel::PowerLaw)
        return std::nullopt;
    const auto shape = model == FitModel::PowerLaw ? 0 : static_cast<std::size_t>(model);
    return bestEnvelope(std::span(decayShapes).subspan(shape, 1), samples, progress);
}

} // namespace

std::string Fit::title() const {
    if (curve.model == FitModel::Envelope && curve.shape != Shape::Exponential)
        return fmt::format("{} envelope", nameOf(modelOf(curve.shape)));
    return std::string(nameOf(curve.model));
}

bool Fit::hasDeterminedPace() const {
    using enum ParameterKind;
    for (std::size_t k = 0; k < parameters.size(); ++k)
        if (const ParameterKind kind = parametersOf(curve.model)[k].kind;
            (kind == HalfLife || kind == Midpoint || kind == Slope) && !parameters[k].doubt.empty())
            return false;
    return true;
}

Fit fitCurve(const FitSamples& samples, const FitOptions& options, const Progress& progress) {
    checkSamples(samples, options.model);
    Fit fit = scoredFit(options.model, options.shape, samples, partOf(progress, 0, 0.2));
    const std::optional<Fit> envelope = envelopeBeside(options.model, samples, partOf(progress, 0.2, 0.2));
    assess(fit, envelope, samples, options, partOf(progress, 0.2, 1));
    return fit;
}

Fit fitDecay(const FitSamples& samples, const FitOptions& options, const Progress& progress) {
    checkSamples(samples, FitModel::Exponential);
    Fit fit = scoredFit(FitModel::Exponential, Shape::Exponential, samples, partOf(progress, 0, 0.2));
    const std::optional<Fit> envelope = envelopeBeside(FitModel::Exponential, samples, partOf(progress, 0.2, 0.2));
    if (envelope && missesTheRise(fit, envelope))
        fit = *envelope;
    assess(fit, {}, samples, options, partOf(progress, 0.2, 1));
    return fit;
}

std::vector<Fit> rankDecays(const FitSamples& samples, const FitOptions& options, const Progress& progress) {
    using enum FitModel;
    constexpr std::size_t fewerReplicates = 199;
    checkSamples(samples, Exponential);
    std::vector<Fit> fits;
    for (const FitModel model : {Exponential, Linear, Gaussian, PowerLaw, TwoTimescale}) {
        const double done = 0.05 * static_cast<double>(fits.size());
        if (areEnough(samples, model))
            fits.push_back(scoredFit(model, Shape::Exponential, samples, partOf(progress, done, done + 0.05)));
    }
    const std::optional<Fit> envelope = bestEnvelope(decayShapes, samples, partOf(progress, 0.25, 0.25));
    if (envelope)
        fits.push_back(*envelope);
    std::ranges::stable_sort(fits, {}, standingOf);
    const double each = 0.7 / static_cast<double>(fits.size());
    FitOptions own = options;
    for (std::size_t i = 0; i < fits.size(); ++i) {
        const double done = 0.3 + each * static_cast<double>(i);
        assess(fits[i], envelope, samples, own, partOf(progress, done, done + each));
        own.replicates = std::min(own.replicates, fewerReplicates);
    }
    return fits;
}

} // namespace durative
