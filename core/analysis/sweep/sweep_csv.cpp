#include "core/analysis/sweep/sweep_csv.h"

#include "core/base/csv.h"

#include <algorithm>

namespace durative {
namespace {

std::array<std::optional<double>, 5> measureFields(const Measures& measures) {
    return {measures.peak, measures.timeToPeak, measures.halfLife, measures.area, measures.timeAbove};
}

} // namespace

std::string resultsCsvHeader(const SweepPlan& plan) {
    std::vector<std::string_view> parameters(plan.axes.size());
    std::ranges::transform(plan.axes, parameters.begin(), &SweepAxis::parameter);
    return csvRow("variant", parameters, sweepOutcomeNames);
}

std::string resultsCsvRows(const SweepPlan& plan, std::span<const VariantResult> results) {
    std::string text;
    for (const VariantResult& result : results)
        appendCsvRow(text, result.variant, valuesOf(plan, result.variant), measureFields(result.measures),
                     result.holds);
    return text;
}

std::string ranksCsv(std::span<const ParameterRank> ranks) {
    std::string text = "parameter,share,trend,share_low,share_high\n";
    for (const ParameterRank& rank : ranks)
        appendCsvRow(text, rank.parameter, csvFixed(rank.share, 4), csvFixed(rank.trend, 4), csvFixed(rank.low, 4),
                     csvFixed(rank.high, 4));
    return text;
}

std::string measuresCsv(const Trace& trace, const MeasuredSpan& span, const Progress& progress) {
    const auto names = std::span(sweepOutcomeNames).first(static_cast<std::size_t>(SweepOutcome::Holds));
    std::string text = csvRow("dimension", names);
    const LevelNames levels = trace.names();
    const std::vector<LevelId> columns = levels.columns();
    const double each = 1 / static_cast<double>(std::max<std::size_t>(columns.size(), 1));
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const double done = static_cast<double>(i) * each;
        const Measures measures =
            measureRun(trace.playerAt(span.from), columns[i], span, partOf(progress, done, done + each));
        appendCsvRow(text, levels.nameOf(columns[i]), measureFields(measures));
    }
    return text;
}

} // namespace durative
