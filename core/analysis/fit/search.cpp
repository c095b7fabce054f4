#include "core/analysis/fit/search.h"

#include "core/analysis/fit/projection.h"

#include <cminpack.h>

#include <algorithm>
#include <cmath>
#include <exception>
#include <numbers>
#include <numeric>

namespace durative {
namespace {

/// The values of the parameters that form the terms.
using Form = std::vector<double>;

struct Candidate {
    FittedCurve curve;
    double rss = 0;
};

/// Gives the curve this form, and the constant and peaks that suit it best. Returns the residuals.
std::vector<double> project(FittedCurve& curve, const Form& form, const FitSamples& samples) {
    const std::size_t terms = termCount(curve.model);
    curve.values.resize(1 + terms);
    curve.values.insert(curve.values.end(), form.begin(), form.end());
    if (curve.model == FitModel::TwoTimescale && form[0] > form[1])
        std::swap(curve.values[3], curve.values[4]);
    std::vector<std::vector<double>> columns;
    columns.emplace_back(samples.x.size(), 1.0);
    for (std::size_t index = 0; index < terms; ++index)
        columns.push_back(curve.term(index, samples.x));
    std::vector<double> residuals = samples.y;
    std::ranges::copy(Projection(std::move(columns)).removeFrom(residuals), curve.values.begin());
    if (curve.model == FitModel::Sigmoid)
        curve.values[1] += curve.values[0];
    return residuals;
}

// MINPACK knows no bounds, so it moves angles whose cosines span the ranges. They start a turn from zero, since its
// steps are relative.
constexpr double fullTurn = 2 * std::numbers::pi;

/// The values that are searched for a parameter which forms a term.
struct SearchRange {
    double least;
    double most;
    bool logarithmic;
};

SearchRange searchRange(ParameterKind kind, const SampleScales& scales) {
    switch (kind) {
    case ParameterKind::HalfLife:
        return {scales.step / 16, 1000 * scales.span, true};
    case ParameterKind::Exponent:
        return {0.02, 1000, true};
    case ParameterKind::Midpoint:
        return {scales.first - 3 * scales.span, scales.first + 4 * scales.span, false};
    case ParameterKind::Slope:
        return {0.01 / scales.span, 50 / scales.step, true};
    default:
        return {0, scales.span, false};
    }
}

double valueAtAngle(const SearchRange& range, double angle) {
    const double part = (1 - std::cos(angle)) / 2;
    return range.logarithmic ? range.least * std::pow(range.most / range.least, part)
                             : std::lerp(range.least, range.most, part);
}

double angleOfValue(const SearchRange& range, double value) {
    constexpr double margin = 1e-5; // at an end there is no slope to follow
    const double part = range.logarithmic ? std::log(value / range.least) / std::log(range.most / range.least)
                                          : (value - range.least) / (range.most - range.least);
    return fullTurn + std::acos(1 - 2 * std::clamp(part, margin, 1 - margin));
}

struct Descent {
    FittedCurve curve;
    const FitSamples& samples;
    const Progress& pulse;
    std::vector<SearchRange> ranges;
    std::exception_ptr failure;

    std::vector<double> residualsAt(const double* angles) {
        Form form(ranges.size());
        for (std::size_t i = 0; i < form.size(); ++i)
            form[i] = valueAtAngle(ranges[i], angles[i]);
        return project(curve, form, samples);
    }

    /// Nothing may be thrown through C.
    static int callback(void* self, int /*rows*/, int /*count*/, const double* angles, double* residuals, int /*why*/) {
        auto& descent = *static_cast<Descent*>(self);
        try {
            if (descent.pulse)
                descent.pulse(0);
            std::ranges::copy(descent.residualsAt(angles), residuals);
            return 0;
        } catch (...) {
            descent.failure = std::current_exception();
            return -1;
        }
    }
};

/// Stops once a step lowers the sum of squares by less than the share `precision`.
Candidate descend(const FittedCurve& start, const FitSamples& samples, const SampleScales& scales, double precision,
                  const Progress& pulse = {}) {
    Descent descent{start, samples, pulse};
    std::vector<double> angles;
    for (std::size_t i = 1 + termCount(start.model); i < start.values.size(); ++i) {
        descent.ranges.push_back(searchRange(parametersOf(start.model)[i].kind, scales));
        angles.push_back(angleOfValue(descent.ranges.back(), start.values[i]));
    }
    const std::size_t rows = samples.x.size();
    const std::size_t count = angles.size();
    std::vector<double> residuals(rows), jacobian(rows * count), rowWork(rows), scaling(count, 1.0), work(4 * count);
    std::vector<int> pivots(count);
    constexpr double leastStep = 1e-13;
    constexpr double residualNoise = 1e-15;
    constexpr double firstStep = 0.02;
    constexpr int ownScaling = 2;
    const int mostEvaluations = 100 * static_cast<int>(count + 1);
    int evaluations = 0;
    lmdif(Descent::callback, &descent, static_cast<int>(rows), static_cast<int>(count), angles.data(), residuals.data(),
          precision, leastStep, 0, mostEvaluations, residualNoise, scaling.data(), ownScaling, firstStep, 0,
          &evaluations, jacobian.data(), static_cast<int>(rows), pivots.data(), work.data(), &work[count],
          &work[2 * count], &work[3 * count], rowWork.data());
    if (descent.failure)
        std::rethrow_exception(descent.failure);
    const double rss = sumOfSquares(descent.residualsAt(angles.data()));
    return {std::move(descent.curve), rss};
}

std::vector<double> geometricSteps(double least, double most, int count) {
    std::vector<double> steps(count);
    for (int i = 0; i < count; ++i)
        steps[i] = least * std::pow(most / least, i / (count - 1.0));
    return steps;
}

/// Corners spread over the span, and closing in on the sample furthest from the mean.
std::vector<Form> envelopeGrid(const FitSamples& samples, const SampleScales& scales) {
    const double mean = std::reduce(samples.y.begin(), samples.y.end()) / static_cast<double>(samples.y.size());
    const auto extreme = std::ranges::max_element(samples.y, {}, [mean](double y) { return std::abs(y - mean); });
    const double summit = samples.x[extreme - samples.y.begin()] - samples.origin;
    std::vector<double> corners{summit};
    for (const double part : {0.0, 0.15, 0.3, 0.5, 0.7, 0.85})
        corners.push_back(part * scales.span);
    for (const double part : {0.01, 0.04, 0.15, 0.4}) {
        corners.push_back(summit * (1 - part));
        corners.push_back(std::lerp(summit, scales.span, part));
    }
    std::ranges::sort(corners);
    std::vector<Form> grid;
    for (std::size_t start = 0; start < corners.size(); ++start)
        for (std::size_t top = start; top < corners.size(); ++top)
            for (std::size_t fall = top; fall < corners.size(); ++fall)
                for (const double part : {0.005, 0.02, 0.08, 0.3})
                    grid.push_back({corners[start], corners[top] - corners[start], corners[fall] - corners[top],
                                    part * scales.span});
    return grid;
}

std::vector<Form> gridOf(FitModel model, const FitSamples& samples, const SampleScales& scales) {
    const auto times = [&scales](int count) { return geometricSteps(scales.step / 2, 20 * scales.span, count); };
    std::vector<Form> grid;
    const auto cross = [&grid](const std::vector<double>& firsts, const std::vector<double>& seconds) {
        for (const double first : firsts)
            for (const double second : seconds)
                grid.push_back({first, second});
    };
    if (model == FitModel::Envelope)
        return envelopeGrid(samples, scales);
    if (model == FitModel::PowerLaw) {
        cross(times(24), {0.15, 0.4, 1, 3, 20});
    } else if (model == FitModel::TwoTimescale) {
        cross(times(28), times(28));
        std::erase_if(grid, [](const Form& form) { return form[0] >= form[1]; });
    } else if (model == FitModel::Sigmoid) {
        cross(averagedDown(samples.x, 32), geometricSteps(1 / scales.span, 4 / scales.step, 12));
    } else {
        for (const double halfLife : times(model == FitModel::Linear ? 200 : 48))
            grid.push_back({halfLife});
    }
    return grid;
}

/// Corners make many local minima, and one smooth parameter few.
std::size_t startCount(FitModel model) {
    return model == FitModel::Envelope ? 32 : model == FitModel::Exponential || model == FitModel::Gaussian ? 2 : 8;
}

} // namespace

FittedCurve bestCurve(FitModel model, Shape shape, const FitSamples& samples, const Progress& progress) {
    constexpr double roughly = 1e-8;
    constexpr double fully = 1e-14;
    const SampleScales scales = scalesOf(samples);
    const FitSamples working{averagedDown(samples.x, workingSamples), averagedDown(samples.y, workingSamples),
                             samples.origin};
    std::vector<Candidate> candidates;
    for (const Form& form : gridOf(model, working, scales)) {
        FittedCurve curve{model, shape, samples.origin};
        const double rss = sumOfSquares(project(curve, form, working));
        candidates.push_back({std::move(curve), rss});
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::rss);
    candidates.resize(std::min(candidates.size(), startCount(model)));
    for (Candidate& candidate : candidates)
        candidate = descend(candidate.curve, working, scales, roughly, partOf(progress, 0, 0));
    const FittedCurve& best = std::ranges::min_element(candidates, {}, &Candidate::rss)->curve;
    const double precision = samples.x.size() > workingSamples ? 1e-10 : fully;
    return descend(best, samples, scales, precision, partOf(progress, 0.5, 0.5)).curve;
}

FittedCurve nearestCurve(const FittedCurve& start, const FitSamples& samples, const SampleScales& scales) {
    return descend(start, samples, scales, 1e-3 / static_cast<double>(samples.x.size())).curve;
}

std::vector<std::vector<double>> sensitivities(const FittedCurve& curve, const FitSamples& samples,
                                               const SampleScales& scales) {
    constexpr double nudge = 1e-6;
    const std::vector<double> levels = curve.at(samples.x);
    std::vector<std::vector<double>> columns;
    for (std::size_t k = 0; k < curve.values.size(); ++k) {
        const bool isLinear = k <= termCount(curve.model);
        const double size = isLinear ? (scales.range > 0 ? scales.range : 1)
                            : searchRange(parametersOf(curve.model)[k].kind, scales).logarithmic ? curve.values[k]
                                                                                                 : scales.span;
        const double part = isLinear ? 1 : nudge;
        FittedCurve moved = curve;
        moved.values[k] += part * size;
        std::vector<double> column = moved.at(samples.x);
        for (std::size_t i = 0; i < column.size(); ++i)
            column[i] = (column[i] - levels[i]) / part;
        columns.push_back(std::move(column));
    }
    return columns;
}

} // namespace durative
