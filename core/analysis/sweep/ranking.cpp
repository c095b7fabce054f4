#include "core/analysis/sweep/ranking.h"

#include <fmt/format.h>

namespace durative {
namespace {

constexpr std::int64_t jackknifeBatches = 20;
/// Student's, for 95% and that many batches.
constexpr double jackknifeFactor = 2.093;

/// Every idle parameter explains a little by luck, which adds up. True shares total 1 at the most, so the excess is
/// taken off, and most from those whose estimates luck moves most: the ones that leave much unexplained.
void trimToWhole(std::vector<ParameterRank>& ranks) {
    constexpr int halvings = 60;
    const auto trimmed = [](const ParameterRank& rank, double cut) {
        const double share = rank.share - cut * (1 - rank.share) * (1 - rank.share);
        return share > tolerance ? share : 0;
    };
    double tooLittle = 0;
    double enough = 1e6;
    for (int i = 0; i < halvings; ++i) {
        const double cut = (tooLittle + enough) / 2;
        double total = 0;
        for (const ParameterRank& rank : ranks)
            total += trimmed(rank, cut);
        (total > 1 + tolerance ? tooLittle : enough) = cut;
    }
    for (ParameterRank& rank : ranks) {
        rank.share = trimmed(rank, enough);
        rank.low = std::clamp(rank.low, 0.0, rank.share);
        rank.high = std::clamp(rank.high, rank.share, 1.0);
    }
}

} // namespace

void SweepRanking::Moments::add(const Moments& other) {
    *this = {count + other.count, x + other.x, y + other.y, xx + other.xx, xy + other.xy, yy + other.yy};
}

SweepRanking::SweepRanking(SweepPlan plan, SweepOutcome outcome) : _plan(std::move(plan)), _outcome(outcome) {
    constexpr std::int64_t mostGridBins = 256;
    // More bins see finer shapes, and more noise.
    const std::int64_t sampleBins = std::clamp<std::int64_t>(std::llround(std::cbrt(_plan.samples) / 2), 2, 32);
    for (const SweepAxis& axis : _plan.axes)
        _batches.emplace_back(_plan.samples > 0 ? jackknifeBatches : 1,
                              Bins(_plan.samples > 0 ? sampleBins : std::min(axis.steps, mostGridBins)));
}

void SweepRanking::add(std::span<const VariantResult> results) {
    for (const VariantResult& result : results) {
        const auto turn = static_cast<std::size_t>(_count++);
        const std::optional<double> outcome = outcomeOf(result, _outcome);
        if (!outcome) {
            ++(signOf(_plan.span.direction) * result.measures.area > tolerance ? _cutOff : _unmoved);
            continue;
        }
        _first = _first.value_or(*outcome);
        const double y = *outcome - *_first;
        const std::vector<double> positions = positionsOf(_plan, result.variant);
        for (std::size_t axis = 0; axis < _batches.size(); ++axis) {
            Bins& bins = _batches[axis][turn % _batches[axis].size()];
            const double x = positions[axis];
            const auto bin = static_cast<std::size_t>(x * static_cast<double>(bins.size()));
            bins[std::min(bin, bins.size() - 1)].add({1, x, y, x * x, x * y, y * y});
        }
    }
}

std::string SweepRanking::leftOut() const {
    const char* verb = _plan.span.direction == Direction::Up ? "rise" : "fall";
    return _unmoved > 0 ? fmt::format("{} of {} never {}", _unmoved, _count, verb) : "";
}

void SweepRanking::requireSound() const {
    constexpr std::int64_t fewUnmoved = 20; // one in so many
    if (_cutOff > 0)
        throw std::runtime_error(fmt::format(
            "{} of the {} variants have no half-life, since {} does not come half way back, and ranking the others "
            "would mislead; measure to the end of the run, narrow the ranges, or rank another measure",
            _cutOff + _unmoved, _count, inQuotes(_plan.dimension)));
    if (_unmoved * fewUnmoved > _count)
        throw std::runtime_error(fmt::format(
            "{} of the {} variants have no half-life, since {} does not go {} its rest, and ranking the others "
            "would mislead; choose another script, narrow the ranges, or rank another measure",
            _unmoved, _count, inQuotes(_plan.dimension), _plan.span.direction == Direction::Up ? "above" : "below"));
    if (_plan.samples == 0 && _count < variantCount(_plan))
        throw std::runtime_error(fmt::format("a ranking needs the whole grid, and this is {} of its {} variants; "
                                             "resume the sweep, or merge its shards",
                                             _count, variantCount(_plan)));
    if (_plan.samples > 0 && _count < jackknifeBatches)
        throw std::runtime_error(
            fmt::format("a ranking needs at least {} samples, and this has {}; take more", jackknifeBatches, _count));
}

SweepRanking::Bins SweepRanking::binsOf(std::size_t axis, std::optional<std::size_t> without) const {
    const std::vector<Bins>& batches = _batches[axis];
    Bins sum(batches[0].size());
    for (std::size_t batch = 0; batch < batches.size(); ++batch)
        for (std::size_t bin = 0; batch != without && bin < sum.size(); ++bin)
            sum[bin].add(batches[batch][bin]);
    return sum;
}

double SweepRanking::unexplained(const Bins& bins) const {
    Moments all;
    double left = 0;
    double fitted = 0;
    for (const Moments& bin : bins) { // a straight line through each
        const bool slopes = bin.spreadOfX() > tolerance * bin.count;
        left += bin.spreadOfY() - (slopes ? bin.together() * bin.together() / bin.spreadOfX() : 0);
        fitted += slopes ? 2 : std::min(bin.count, 1.0);
        all.add(bin);
    }
    if (all.spreadOfY() <= all.count * tolerance * tolerance || (_plan.samples > 0 && all.count <= fitted))
        return 1;
    if (_plan.samples > 0) // take out what lines through random samples explain by chance
        left *= (all.count - 1) / (all.count - fitted);
    return std::max(left / all.spreadOfY(), tolerance);
}

ParameterRank SweepRanking::rankOf(std::size_t axis) const {
    const SweepAxis& varied = _plan.axes[axis];
    const Bins bins = binsOf(axis);
    Moments all;
    for (const Moments& bin : bins)
        all.add(bin);
    if (all.spreadOfY() <= all.count * tolerance * tolerance)
        return {varied.parameter};
    // The error of a variance is in proportion to it, so the jackknife takes logarithms.
    Moments logs;
    for (std::size_t batch = 0; _plan.samples > 0 && batch < _batches[axis].size(); ++batch) {
        const double value = std::log(unexplained(binsOf(axis, batch)));
        logs.add({.count = 1, .y = value, .yy = value * value});
    }
    const double variance = std::max(0.0, logs.spreadOfY()) * (jackknifeBatches - 1) / jackknifeBatches;
    const double factor = std::exp(jackknifeFactor * std::sqrt(variance));
    const double left = unexplained(bins);
    const double correlation = all.together() / std::sqrt(all.spreadOfX() * all.spreadOfY());
    const double trend = varied.from < varied.to ? correlation : -correlation;
    return {varied.parameter, 1 - left, std::abs(trend) > tolerance ? trend : 0, 1 - left * factor, 1 - left / factor};
}

std::vector<ParameterRank> SweepRanking::ranks() const {
    requireSound();
    std::vector<ParameterRank> ranked(_batches.size());
    for (std::size_t axis = 0; axis < ranked.size(); ++axis)
        ranked[axis] = rankOf(axis);
    std::ranges::stable_sort(ranked, std::greater(), &ParameterRank::share);
    trimToWhole(ranked);
    return ranked;
}

} // namespace durative
