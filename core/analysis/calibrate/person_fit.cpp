#include "core/analysis/calibrate/person_fit.h"

#include "core/base/random.h"

#include <numbers>

namespace durative {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

std::span<double> spanOf(Eigen::Ref<VectorXd> values) {
    return {values.data(), static_cast<std::size_t>(values.size())};
}

/// The mean and the variance of a standard normal value that is known to be above this.
std::pair<double, double> tailMoments(double edge) {
    constexpr double farthest = 25;
    const double hazard = edge > farthest ? edge + 1 / edge
                                          : std::sqrt(2 / std::numbers::pi) * std::exp(-edge * edge / 2) /
                                                std::erfc(edge / std::numbers::sqrt2);
    return {hazard, std::clamp(1 - hazard * (hazard - edge), 1 / (farthest * farthest), 1 - 1e-6)};
}

} // namespace

PersonFit::PersonFit(const PoolingProblem& problem, std::size_t person, VectorXd start,
                     std::vector<NoiseMix> firstNoise)
    : noise(std::move(firstNoise)), _problem(&problem), _person(person), _parameters(std::move(start)) {
    for (const RatedSeries& series : rated())
        _firsts.push_back(_firsts.back() + std::ssize(series.values));
    _values = _blur = VectorXd::Zero(_firsts.back());
    Index row = 0;
    for (const RatedSeries& series : rated()) {
        for (const double value : series.values) {
            _values[row++] = value;
            _meetsLimit = _meetsLimit || value <= series.floor || value >= series.ceiling;
        }
    }
    _predicted = predictionAt(_parameters);
    linearise();
}

VectorXd PersonFit::predictionAt(const VectorXd& parameters) const {
    const std::vector<double> predicted =
        _problem->predict(_person, {parameters.data(), static_cast<std::size_t>(parameters.size())});
    return Eigen::Map<const VectorXd>(predicted.data(), _values.size());
}

void PersonFit::linearise() {
    constexpr double nudge = 1e-3;
    _slopes.resize(_values.size(), _parameters.size());
    for (Index k = 0; k < _parameters.size(); ++k) {
        const double step = _parameters[k] + nudge <= _problem->ranges[k].second ? nudge : -nudge;
        VectorXd moved = _parameters;
        moved[k] += step;
        _slopes.col(k) = (predictionAt(moved) - _predicted) / step;
    }
}

NoiseFilter PersonFit::filterOf(std::size_t series, const NoiseMix& mix) const {
    const std::vector<double>& times = rated()[series].times;
    return {times, mix, {_blur.data() + _firsts[series], times.size()}};
}

MatrixXd PersonFit::whitened(std::size_t series, const NoiseFilter& filter) const {
    const Index first = _firsts[series];
    const Index count = _firsts[series + 1] - first;
    MatrixXd columns(count, _slopes.cols() + 1);
    columns.leftCols(_slopes.cols()) = _slopes.middleRows(first, count);
    columns.col(_slopes.cols()) = _values.segment(first, count) - _predicted.segment(first, count);
    for (Index k = 0; k < columns.cols(); ++k)
        filter.whiten(spanOf(columns.col(k)));
    return columns;
}

PersonFit::Evidence PersonFit::evidenceWith(std::size_t series, const NoiseMix& other) const {
    const Index size = _parameters.size();
    MatrixXd products = MatrixXd::Zero(size + 1, size + 1);
    double logDeterminant = 0;
    for (std::size_t each = 0; each < noise.size(); ++each) {
        const NoiseFilter filter = filterOf(each, each == series ? other : noise[each]);
        const MatrixXd columns = whitened(each, filter);
        products += columns.transpose().lazyProduct(columns);
        logDeterminant += filter.logDeterminant();
    }
    return {products.topLeftCorner(size, size), products.col(size).head(size), products(size, size) + logDeterminant};
}

double PersonFit::marginalDeviance(const Evidence& evidence, const Population& population) const {
    const VectorXd offset = population.mean - _parameters;
    const VectorXd drawn = population.precision.lazyProduct(offset);
    const VectorXd pull = evidence.pull + drawn;
    const Eigen::LLT<MatrixXd> posterior(evidence.information + population.precision);
    return evidence.deviance + offset.dot(drawn) - pull.dot(posterior.solve(pull)) +
           2 * posterior.matrixLLT().diagonal().array().log().sum();
}

std::vector<NoiseFilter> PersonFit::filters() const {
    std::vector<NoiseFilter> all;
    all.reserve(noise.size());
    for (std::size_t series = 0; series < noise.size(); ++series)
        all.push_back(filterOf(series, noise[series]));
    return all;
}

double PersonFit::misfit(const VectorXd& parameters, const VectorXd& predicted, std::span<const NoiseFilter> bySeries,
                         const Population& population) const {
    VectorXd residuals = _values - predicted;
    for (std::size_t series = 0; series < bySeries.size(); ++series)
        bySeries[series].whiten(spanOf(residuals).subspan(_firsts[series]));
    const VectorXd offset = parameters - population.mean;
    return residuals.squaredNorm() + offset.dot(population.precision.lazyProduct(offset));
}

VectorXd PersonFit::withinRanges(VectorXd parameters) const {
    for (Index k = 0; k < parameters.size(); ++k)
        parameters[k] = std::clamp(parameters[k], _problem->ranges[k].first, _problem->ranges[k].second);
    return parameters;
}

PersonFit::Skew PersonFit::skew(const Population& population) const {
    constexpr int pairs = 64;
    const std::vector<NoiseFilter> bySeries = filters();
    const Evidence own = evidence();
    const Eigen::LLT<MatrixXd> factored(own.information + population.precision);
    const VectorXd centre =
        _parameters + factored.solve(own.pull + population.precision.lazyProduct(population.mean - _parameters));
    Random dice(_person);
    MatrixXd offsets(_parameters.size(), 2 * pairs);
    VectorXd logWeights(2 * pairs);
    VectorXd linearWeights(2 * pairs);
    const double reach = 1 + 0.8 / std::sqrt(static_cast<double>(_parameters.size())); // to find long tails
    for (Index i = 0; i < offsets.cols(); i += 2) {
        VectorXd normal(_parameters.size());
        std::ranges::generate(spanOf(normal), [&dice] { return dice.normal(); });
        offsets.col(i) = factored.matrixU().solve(reach * normal);
        offsets.col(i + 1) = -offsets.col(i);
        for (const Index sample : {i, i + 1}) {
            linearWeights[sample] = std::exp((1 - reach * reach) * normal.squaredNorm() / 2);
            const VectorXd tried = centre + offsets.col(sample);
            const VectorXd allowed = withinRanges(tried);
            const VectorXd predicted = predictionAt(allowed) + _slopes.lazyProduct(tried - allowed);
            logWeights[sample] = (normal.squaredNorm() - misfit(tried, predicted, bySeries, population)) / 2;
        }
    }
    VectorXd weights = (logWeights.array() - logWeights.maxCoeff()).exp();
    weights = weights.cwiseMin(weights.mean() * std::sqrt(2.0 * pairs)); // so that no one sample decides
    weights /= weights.sum();
    // Against the linear model at the same samples, so that the result is exact where the model is linear.
    const VectorXd widening = offsets.cwiseAbs2().lazyProduct(weights).cwiseQuotient(
        offsets.cwiseAbs2().lazyProduct(linearWeights) / linearWeights.sum());
    return {offsets.lazyProduct(weights), widening};
}

void PersonFit::improve(const Population& population) {
    constexpr int mostTries = 5;
    const std::vector<NoiseFilter> bySeries = filters();
    const Evidence own = evidence();
    MatrixXd curvature = own.information + population.precision;
    const VectorXd pull = own.pull + population.precision.lazyProduct(population.mean - _parameters);
    for (Index k = 0; k < pull.size(); ++k) // one that presses against its limit stays out of the step
        if (const auto [least, most] = _problem->ranges[k]; _parameters[k] == (pull[k] < 0 ? least : most))
            curvature(k, k) *= 1e9;
    VectorXd step = curvature.llt().solve(pull);
    if (step.dot(pull) < 1e-4)
        return;
    step /= std::max(1.0, step.cwiseAbs().maxCoeff());
    const double before = misfit(_parameters, _predicted, bySeries, population);
    for (int tries = 0; tries < mostTries; ++tries, step /= 3) {
        VectorXd tried = withinRanges(_parameters + step);
        if (VectorXd predicted = predictionAt(tried); misfit(tried, predicted, bySeries, population) < before) {
            _parameters = std::move(tried);
            _predicted = std::move(predicted);
            return linearise();
        }
    }
}

void PersonFit::reviseLimits(const Population& population) {
    constexpr double damping = 0.6;
    if (!_meetsLimit)
        return;
    const Index size = _parameters.size();
    const Evidence own = evidence();
    const Eigen::LLT<MatrixXd> posterior(own.information + population.precision);
    const VectorXd step = posterior.solve(own.pull + population.precision.lazyProduct(population.mean - _parameters));
    for (std::size_t series = 0; series < noise.size(); ++series) {
        const NoiseFilter filter = filterOf(series, noise[series]);
        MatrixXd solved = whitened(series, filter);
        for (Index k = 0; k <= size; ++k)
            filter.finishSolving(spanOf(solved.col(k)));
        const std::vector<double> diagonal = filter.inverseDiagonal();
        const RatedSeries& given = rated()[series];
        for (Index i = 0; i < solved.rows(); ++i) {
            const double side = given.values[i] >= given.ceiling ? 1 : given.values[i] <= given.floor ? -1 : 0;
            if (side == 0)
                continue;
            double& value = _values[_firsts[series] + i];
            double& blur = _blur[_firsts[series] + i];
            // What all the other ratings expect of this one.
            const VectorXd slopes = solved.row(i).head(size);
            const double precision = diagonal[i] - slopes.dot(posterior.solve(slopes));
            const double mean = value - (solved(i, size) - slopes.dot(step)) / precision;
            const double variance = 1 / precision - blur;
            if (!(variance > 0 && precision > 0))
                continue;
            const double deviation = std::sqrt(variance);
            const auto [shift, left] =
                tailMoments(side * ((side > 0 ? given.ceiling : given.floor) - mean) / deviation);
            const double wantedBlur = variance * left / (1 - left);
            const double wantedValue = mean + side * shift * deviation / (1 - left);
            const double oldWeight = blur > 0 ? (1 - damping) / blur : 0;
            const double newWeight = (blur > 0 ? damping : 1) / wantedBlur;
            value = (oldWeight * value + newWeight * wantedValue) / (oldWeight + newWeight);
            blur = 1 / (oldWeight + newWeight);
        }
    }
}

} // namespace durative
