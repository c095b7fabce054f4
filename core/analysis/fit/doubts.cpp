#include "core/analysis/fit/doubts.h"

#include "core/analysis/fit/projection.h"
#include "core/analysis/fit/search.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace durative {
namespace {

FitInterval reachOf(const Estimate& estimate) {
    return estimate.interval.value_or(FitInterval{estimate.value, estimate.value});
}

/// Whether the term that a parameter forms may be absent.
bool formsNothing(const Fit& fit, std::size_t parameter, const SampleScales& scales) {
    const std::size_t terms = termCount(fit.curve.model);
    if (parameter <= terms)
        return false;
    const FitInterval peak = reachOf(fit.parameters[terms == 1 ? 1 : parameter - terms]);
    const FitInterval none = fit.curve.model == FitModel::Sigmoid ? reachOf(fit.parameters[0]) : FitInterval{};
    const double slight = 1e-7 * scales.range;
    return scales.range == 0 || (peak.low <= none.high + slight && peak.high >= none.low - slight);
}

/// Whether the other parameters can undo a change of this one.
bool isRedundant(std::vector<std::vector<double>> columns, std::size_t parameter, const SampleScales& scales) {
    std::vector<double> own = std::move(columns[parameter]);
    columns.erase(columns.begin() + static_cast<std::ptrdiff_t>(parameter));
    const double slight = 1e-7 * scales.range * std::sqrt(static_cast<double>(own.size()));
    std::erase_if(columns, [slight](const auto& column) { return std::sqrt(sumOfSquares(column)) <= slight; });
    const double before = std::sqrt(sumOfSquares(own));
    Projection(std::move(columns)).removeFrom(own);
    return std::sqrt(sumOfSquares(own)) <= slight + 1e-5 * before;
}

/// Whether a half-life at the low end of its reach leaves next to nothing for the first sample of the decay to show.
bool mayFallUnseen(const Fit& fit, std::size_t parameter, const FitSamples& samples, const SampleScales& scales) {
    constexpr double leastSeenShare = 1.0 / 16;
    FittedCurve fastest = fit.curve;
    fastest.values[parameter] = reachOf(fit.parameters[parameter]).low;
    double start = fastest.origin;
    for (std::size_t k = 0; k < parameter; ++k)
        if (parametersOf(fastest.model)[k].kind == ParameterKind::Duration)
            start += fastest.values[k];
    // A fall is seen between two samples, and the first may be the last of a hold.
    const double from = std::max(start, samples.x[0]);
    const auto next = std::ranges::upper_bound(samples.x, from + scales.step / 2);
    if (next == samples.x.end())
        return true;
    const std::size_t term = termCount(fastest.model) == 1 ? 0 : parameter - 3;
    const std::vector<double> shares = fastest.term(term, std::array{from, *next});
    return shares[1] <= leastSeenShare * shares[0];
}

std::string_view doubtOfReach(const Estimate& estimate, ParameterKind kind, const SampleScales& scales) {
    constexpr double widestRatio = 10;
    constexpr std::string_view manyValues = "very different values fit about as well";
    const auto [low, high] = reachOf(estimate);
    switch (kind) {
    case ParameterKind::Level:
    case ParameterKind::Peak: {
        const bool isPeak = kind == ParameterKind::Peak;
        if (scales.range == 0)
            return {};
        if (std::abs(estimate.value - (isPeak ? 0 : scales.middle)) > 20 * scales.range)
            return "it lies far beyond what the span shows";
        return high - low > 2 * scales.range + (isPeak ? std::abs(estimate.value) / 2 : 0) ? manyValues : "";
    }
    case ParameterKind::HalfLife:
        if (high > 20 * scales.span)
            return "the span is too short to show the decay slowing";
        return high > widestRatio * low ? manyValues : "";
    case ParameterKind::Exponent:
        if (high > 50)
            return "an exponential fits about as well";
        return high > widestRatio * low || low < 0.025 ? manyValues : "";
    case ParameterKind::Duration:
        return high - low > scales.span / 2 ? manyValues : "";
    case ParameterKind::Midpoint:
        return high - low > scales.span || low < scales.first - scales.span || high > scales.first + 2 * scales.span
                   ? "it may lie far outside the span"
                   : "";
    case ParameterKind::Slope:
        if (high > 10 / scales.step)
            return "the step may fall between two samples";
        return high > widestRatio * low || low < 0.1 / scales.span ? manyValues : "";
    }
    return {};
}

} // namespace

void addDoubts(Fit& fit, const FitSamples& samples) {
    const SampleScales scales = scalesOf(samples);
    const auto columns = sensitivities(fit.curve, samples, scales);
    for (std::size_t k = 0; k < fit.parameters.size(); ++k) {
        std::string& doubt = fit.parameters[k].doubt;
        const ParameterKind kind = parametersOf(fit.curve.model)[k].kind;
        doubt = doubtOfReach(fit.parameters[k], kind, scales);
        if (formsNothing(fit, k, scales))
            doubt = "the rise or fall cannot be told from noise";
        else if (kind == ParameterKind::HalfLife && mayFallUnseen(fit, k, samples, scales))
            doubt = "the decay may be over between two samples";
        else if (doubt.empty() && isRedundant(columns, k, scales))
            doubt = "other values give the same curve over this span";
    }
    for (Estimate& estimate : fit.parameters)
        if (!estimate.doubt.empty())
            estimate.interval.reset();
}

} // namespace durative
