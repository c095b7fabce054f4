#include "core/analysis/calibrate/inertia.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace durative {
namespace {

constexpr std::size_t halfLifeCount = 72;
/// By place on the grid of half-lives.
using Weights = std::array<double, halfLifeCount>;

/// Half-lives by equal factors, from far under the usual gap between ratings to past their whole span.
struct HalfLifeGrid {
    explicit HalfLifeGrid(std::span<const RatedSeries> people) {
        std::vector<double> gaps;
        double span = 0;
        for (const RatedSeries& series : people) {
            for (std::size_t i = 1; i < series.times.size(); ++i) {
                if (series.times[i] > series.times[i - 1])
                    gaps.push_back(series.times[i] - series.times[i - 1]);
                span = std::max(span, series.times[i] - series.times.front());
            }
        }
        std::ranges::sort(gaps);
        const double gap = gaps.empty() ? 1 : gaps[gaps.size() / 2];
        first = std::log(gap / 16);
        step = (std::log(2 * std::max(span, gap)) - first) / (halfLifeCount - 1);
    }

    [[nodiscard]] double at(double place) const { return std::exp(first + step * place); }

    [[nodiscard]] Quantiles quantilesOf(const Weights& weights) const {
        const auto quantile = [&](double share) {
            double left = share * std::reduce(weights.begin(), weights.end());
            std::size_t place = 0;
            for (; place + 1 < halfLifeCount && weights[place] < left; ++place)
                left -= weights[place];
            return at(static_cast<double>(place) - 0.5 + left / weights[place]);
        };
        return {quantile(0.025), quantile(0.5), quantile(0.975)};
    }

    double first = 0;
    double step = 1;
};

struct WanderingFit {
    Measured mean;
    /// With the mean and the variance integrated out.
    double logLikelihood = 0;
};

WanderingFit wanderingFit(const RatedSeries& series, double halfLife, double whiteShare) {
    const auto freedom = static_cast<double>(series.values.size()) - 1;
    if (freedom < 1)
        return {{freedom < 0 ? 0 : series.values.front(), HUGE_VAL}};
    const NoiseFilter filter(series.times, {1, whiteShare, halfLife});
    std::vector<double> values = series.values;
    std::vector<double> ones(values.size(), 1);
    filter.whiten(values);
    filter.whiten(ones);
    const double weight = std::inner_product(ones.begin(), ones.end(), ones.begin(), 0.0);
    const double mean = std::inner_product(ones.begin(), ones.end(), values.begin(), 0.0) / weight;
    double squares = 0;
    for (std::size_t i = 0; i < values.size(); ++i)
        squares += (values[i] - mean * ones[i]) * (values[i] - mean * ones[i]);
    if (squares < 1e-18) // ratings that never change say nothing of a half-life
        return {{mean, 0, freedom}};
    return {{mean, std::sqrt(squares / freedom / weight), freedom},
            -(filter.logDeterminant() + std::log(weight) + freedom * std::log(squares)) / 2};
}

/// A normal distribution on the grid.
Weights bellAround(double centre, double width) {
    Weights bell{};
    for (std::size_t place = 0; place < halfLifeCount; ++place)
        bell[place] = std::exp(-std::pow((static_cast<double>(place) - centre) / width, 2) / 2) + 1e-12;
    const double sum = std::reduce(bell.begin(), bell.end());
    for (double& weight : bell)
        weight /= sum;
    return bell;
}

/// One possibility for the whole group.
struct Hypothesis {
    std::size_t white = 0;
    std::size_t centre = 0;
    double spread = 0;
    double weight = 0;
};

constexpr std::array whiteShares{1e-4, 0.03, 0.07, 0.12, 0.18, 0.25, 0.32, 0.4, 0.48, 0.56, 0.64, 0.72, 0.8};
/// By white share.
using Likelihoods = std::array<Weights, whiteShares.size()>;

Likelihoods likelihoodsOf(const RatedSeries& series, const HalfLifeGrid& grid, const Progress& pulse) {
    Likelihoods all{};
    double best = -HUGE_VAL;
    for (std::size_t white = 0; white < all.size(); ++white) {
        for (std::size_t place = 0; place < halfLifeCount; ++place) {
            all[white][place] =
                wanderingFit(series, grid.at(static_cast<double>(place)), whiteShares[white]).logLikelihood;
            best = std::max(best, all[white][place]);
        }
        pulse(0);
    }
    for (Weights& weights : all)
        for (double& weight : weights)
            weight = std::exp(std::max(weight - best, -600.0));
    return all;
}

/// Those that matter, with weights that add up to 1.
std::vector<Hypothesis> weighHypotheses(const std::vector<Likelihoods>& people, const HalfLifeGrid& grid, bool pools,
                                        const Progress& progress) {
    const std::vector<double> spreads =
        pools ? std::vector{0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.8, 1.0, 1.25, 1.6} : std::vector{1e3};
    std::vector<Hypothesis> all;
    for (std::size_t centre = 0; centre < (pools ? halfLifeCount : 1); ++centre) {
        for (const double spread : spreads) {
            const Weights bell = bellAround(static_cast<double>(centre), spread / grid.step);
            for (std::size_t white = 0; white < whiteShares.size(); ++white) {
                Hypothesis& one = all.emplace_back(Hypothesis{white, centre, spread});
                for (const Likelihoods& person : people)
                    one.weight += std::log(std::inner_product(bell.begin(), bell.end(), person[white].begin(), 0.0));
            }
        }
        if (progress)
            progress(static_cast<double>(centre) / halfLifeCount);
    }
    const double best = std::ranges::max(all, {}, &Hypothesis::weight).weight;
    std::erase_if(all, [best](const Hypothesis& one) { return one.weight < best - 12; });
    double sum = 0;
    for (Hypothesis& one : all)
        sum += one.weight = std::exp(one.weight - best);
    for (Hypothesis& one : all)
        one.weight /= sum;
    return all;
}

} // namespace

Wandering likeliestWandering(const RatedSeries& series) {
    const HalfLifeGrid grid({&series, 1});
    Wandering likeliest;
    double best = -HUGE_VAL;
    for (std::size_t place = 0; place < halfLifeCount; ++place) {
        const double halfLife = grid.at(static_cast<double>(place));
        if (const WanderingFit fit = wanderingFit(series, halfLife, whiteShares.front()); fit.logLikelihood > best) {
            best = fit.logLikelihood;
            likeliest = {fit.mean.value, halfLife};
        }
    }
    return likeliest;
}

Inertia inertiaOf(std::span<const RatedSeries> people, bool pools, const Progress& progress) {
    const HalfLifeGrid grid(people);
    std::vector<Likelihoods> likelihoods(people.size());
    inParallel(
        people.size(),
        [&](std::size_t person, const Progress& pulse) {
            likelihoods[person] = likelihoodsOf(people[person], grid, pulse);
        },
        partOf(progress, 0, 0.6));

    Inertia inertia{.range = {grid.at(0), grid.at(halfLifeCount - 1)}};
    Weights group{};
    std::vector<Weights> own(people.size());
    for (const Hypothesis& one : weighHypotheses(likelihoods, grid, pools, partOf(progress, 0.6, 1))) {
        group[one.centre] += one.weight;
        inertia.spread += pools ? one.weight * one.spread : 0;
        inertia.whiteShare += one.weight * whiteShares[one.white];
        const Weights bell = bellAround(static_cast<double>(one.centre), one.spread / grid.step);
        for (std::size_t person = 0; person < people.size(); ++person) {
            const Weights& likelihood = likelihoods[person][one.white];
            const double sum = std::inner_product(bell.begin(), bell.end(), likelihood.begin(), 0.0);
            for (std::size_t place = 0; place < halfLifeCount; ++place)
                own[person][place] += one.weight * bell[place] * likelihood[place] / sum;
        }
    }
    for (std::size_t person = 0; person < people.size(); ++person) {
        const Quantiles& halfLife = inertia.people.emplace_back(grid.quantilesOf(own[person]));
        inertia.means.push_back(wanderingFit(people[person], halfLife.middle, inertia.whiteShare).mean);
    }
    if (!pools) { // everybody's, mixed
        group = {};
        for (const Weights& weights : own)
            std::ranges::transform(group, weights, group.begin(), std::plus());
    }
    inertia.group = grid.quantilesOf(group);
    return inertia;
}

} // namespace durative
