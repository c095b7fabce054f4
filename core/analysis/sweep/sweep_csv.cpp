#include "core/analysis/sweep/sweep_csv.h"

#include "core/base/numbers.h"
#include "core/formats/export/run_csv.h"

#include <fmt/format.h>

namespace durative {
namespace {

std::string measureFields(const Measures& measures) {
    return fmt::format("{},{},{},{},{}", formatNumber(measures.peak), formatNumber(measures.timeToPeak),
                       measures.halfLife ? formatNumber(*measures.halfLife) : "", formatNumber(measures.area),
                       formatNumber(measures.timeAbove));
}

} // namespace

std::string resultsCsvHeader(const SweepPlan& plan) {
    std::string text = "variant";
    for (const SweepAxis& axis : plan.axes)
        text += ',' + csvText(axis.parameter);
    return fmt::format("{},{}\n", text, fmt::join(sweepOutcomeNames, ","));
}

std::string resultsCsvRows(const SweepPlan& plan, std::span<const VariantResult> results) {
    std::string text;
    for (const VariantResult& result : results) {
        text += std::to_string(result.variant);
        for (const double value : valuesOf(plan, result.variant))
            text.append(",").append(formatNumber(value));
        text += fmt::format(",{},{:d}\n", measureFields(result.measures), result.holds);
    }
    return text;
}

std::string ranksCsv(std::span<const ParameterRank> ranks) {
    std::string text = "parameter,share,trend,share_low,share_high\n";
    for (const ParameterRank& rank : ranks)
        text += fmt::format("{},{:.4f},{:.4f},{:.4f},{:.4f}\n", csvText(rank.parameter), rank.share, rank.trend,
                            rank.low, rank.high);
    return text;
}

std::string measuresCsv(const Trace& trace, const MeasuredSpan& span, const Progress& progress) {
    const auto names = std::span(sweepOutcomeNames).first(static_cast<std::size_t>(SweepOutcome::Holds));
    std::string text = fmt::format("dimension,{}\n", fmt::join(names, ","));
    const std::vector<Network::Node>& dimensions = trace.network().dimensions;
    const double each = 1 / static_cast<double>(std::max<std::size_t>(dimensions.size(), 1));
    for (std::size_t i = 0; i < dimensions.size(); ++i) {
        const double done = static_cast<double>(i) * each;
        const Measures measures = measureRun(trace.playerAt(span.from), i, span, partOf(progress, done, done + each));
        text += fmt::format("{},{}\n", csvText(dimensions[i].name), measureFields(measures));
    }
    return text;
}

} // namespace durative
