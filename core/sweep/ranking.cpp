#include "core/sweep/ranking.h"

namespace durative {

void SweepRanking::Tally::add(double value) {
    ++count;
    sum += value;
    squares += value * value;
}

SweepRanking::SweepRanking(SweepPlan plan, SweepOutcome outcome) : _plan(std::move(plan)), _outcome(outcome) {
    constexpr std::int64_t mostGridBins = 256;
    // More bins see finer shapes, and more noise.
    const std::int64_t sampleBins = std::clamp<std::int64_t>(std::llround(std::cbrt(_plan.samples)), 3, 32);
    for (const SweepAxis& axis : _plan.axes)
        _axes.push_back({std::vector<Tally>(_plan.samples > 0 ? sampleBins : std::min(axis.steps, mostGridBins))});
}

void SweepRanking::add(std::span<const VariantResult> results) {
    for (const VariantResult& result : results) {
        const std::optional<double> outcome = outcomeOf(result, _outcome);
        if (!outcome)
            continue;
        _first = _first.value_or(*outcome);
        const double value = *outcome - *_first;
        _all.add(value);
        const std::vector<double> positions = positionsOf(_plan, result.variant);
        for (std::size_t i = 0; i < _axes.size(); ++i) {
            AxisTally& axis = _axes[i];
            const auto bin = static_cast<std::size_t>(positions[i] * static_cast<double>(axis.bins.size()));
            axis.bins[std::min(bin, axis.bins.size() - 1)].add(value);
            axis.positions.add(positions[i]);
            axis.products += positions[i] * value;
        }
    }
}

double SweepRanking::shareOf(const AxisTally& axis) const {
    double withinBins = 0;
    double binsInUse = 0;
    for (const Tally& bin : axis.bins) {
        withinBins += bin.spread();
        binsInUse += bin.count > 0 ? 1 : 0;
    }
    if (_plan.samples > 0) { // take out what bins of random samples explain by chance
        if (_all.count <= binsInUse)
            return 0;
        withinBins *= (_all.count - 1) / (_all.count - binsInUse);
    }
    const double explained = 1 - withinBins / _all.spread();
    return explained > tolerance ? std::min(explained, 1.0) : 0;
}

std::vector<ParameterRank> SweepRanking::ranks() const {
    const bool varies = _all.spread() > _all.count * tolerance * tolerance;
    std::vector<ParameterRank> ranked(_axes.size());
    for (std::size_t i = 0; i < _axes.size(); ++i) {
        const AxisTally& axis = _axes[i];
        ranked[i].parameter = _plan.axes[i].parameter;
        if (!varies || axis.positions.spread() <= tolerance)
            continue;
        const double together = axis.products - axis.positions.sum * _all.sum / _all.count;
        const double correlation = together / std::sqrt(axis.positions.spread() * _all.spread());
        ranked[i].share = shareOf(axis);
        if (std::abs(correlation) > tolerance)
            ranked[i].trend = _plan.axes[i].from < _plan.axes[i].to ? correlation : -correlation;
    }
    std::ranges::stable_sort(ranked, std::greater(), &ParameterRank::share);
    return ranked;
}

} // namespace durative
