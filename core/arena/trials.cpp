#include "core/arena/trials.h"

#include "core/arena/arena.h"
#include "core/base/csv.h"
#include "core/base/parallel.h"

#include <boost/math/distributions/students_t.hpp>
#include <fmt/format.h>

#include <numeric>

namespace durative {
namespace {

constexpr double confidence = 0.95;

double studentFactor(std::size_t freedom) {
    return quantile(boost::math::students_t(static_cast<double>(freedom)), (1 + confidence) / 2);
}

Average conditionAverage(const Condition& condition, const std::string& unit, std::span<const RunResult> results) {
    std::vector<double> measures;
    std::vector<Tally> sorts;
    std::map<std::string, std::vector<double>> details;
    for (const RunResult& result : results) {
        measures.push_back(result.measure);
        for (const Tally& detail : result.details) {
            if (!details.contains(detail.name))
                sorts.push_back(detail);
            details[detail.name].push_back(detail.value);
        }
    }
    Average average = averageOf(measures, quantityIn(unit));
    average.unit = unit;
    average.name = condition.name;
    average.title = condition.title;
    average.paper = condition.paper;
    for (const Tally& sort : sorts) {
        Average& detail = average.details.emplace_back(averageOf(details[sort.name], quantityIn(sort.unit)));
        detail.name = sort.name;
        detail.unit = sort.unit;
        if (const auto paper = condition.paperDetails.find(sort.name); paper != condition.paperDetails.end())
            detail.paper = paper->second;
    }
    return average;
}

} // namespace

Quantity quantityIn(std::string_view unit) {
    if (unit.empty() || unit == "agents")
        return Quantity::Count;
    return unit == "%" ? Quantity::Percentage : unit == "m" ? Quantity::Signed : Quantity::Amount;
}

Average averageOf(const std::vector<double>& values, Quantity quantity) {
    if (values.empty())
        return {};
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    const double margin =
        values.size() > 1 ? studentFactor(values.size() - 1) * std::sqrt(squares / (count - 1) / count) : 0;
    Average average{.mean = mean, .low = mean - margin, .high = mean + margin, .runs = static_cast<int>(values.size())};
    if (quantity == Quantity::Signed || std::ranges::min(values) < 0)
        return average;
    if (margin == 0) {
        if (quantity == Quantity::Count && mean == 0 && values.size() > 1) // Poisson's bound on what was never seen
            average.high = -std::log((1 - confidence) / 2) / count;
        return average;
    }
    // The ends are the means m that lie a margin away, where the variance follows m (1 - m / most).
    const double most = quantity == Quantity::Percentage ? 100 : HUGE_VAL;
    const double dispersion = margin * margin / std::max(mean * (1 - mean / most), tolerance);
    const double reach = mean + dispersion / 2 + std::sqrt(margin * margin + dispersion * dispersion / 4);
    average.low = mean * mean / reach;
    average.high = std::min(reach / (1 + dispersion / most), most);
    return average;
}

std::string partialRuns(const Average& average, int runs) {
    return average.runs < runs ? fmt::format("in {} of {} runs", average.runs, runs) : "";
}

int decimalsOf(const Average& average) {
    const double largest = std::max(std::abs(average.low), std::abs(average.high));
    return largest >= 100 ? 0 : largest >= 10 ? 1 : largest >= 1 ? 2 : 3;
}

bool hasPaperFigure(const Average& average) {
    return average.paper ||
           std::ranges::any_of(average.details, [](const Average& detail) { return detail.paper.has_value(); });
}

std::uint64_t seedOfRun(std::uint64_t seed, std::size_t run) {
    return run == 0 ? seed : Random(seed).stream(run).bits();
}

Findings runTrials(const std::shared_ptr<const ArenaDesign>& design, std::optional<int> runs, std::uint64_t seed,
                   const Progress& progress) {
    const int asked = runs.value_or(design->runs);
    if (asked < 1 || asked > limits::arenaRuns)
        throw std::runtime_error(fmt::format("{} runs are out of range; ask for 1 to {}", asked, limits::arenaRuns));
    const auto each = static_cast<std::size_t>(asked);
    std::vector<RunResult> results(each * design->conditions.size());
    inParallel(
        results.size(),
        [&](std::size_t i, const Progress& pulse) {
            Arena arena(design, i / each, seedOfRun(seed, i % each));
            for (; !arena.isOver(); pulse(0))
                arena.step(nullptr);
            results[i] = {arena.rules().tallies(arena.world()).at(0).value, arena.rules().details(arena.world())};
        },
        progress);

    Findings findings{.measure = design->measure, .unit = design->unit, .runs = asked};
    for (std::size_t i = 0; i < design->conditions.size(); ++i)
        findings.conditions.push_back(
            conditionAverage(design->conditions[i], design->unit, std::span(results).subspan(i * each, each)));
    findings.results = std::move(results);
    return findings;
}

std::string runsCsv(const Findings& findings) {
    std::vector<std::string> details;
    for (const Average& condition : findings.conditions)
        for (const Average& detail : condition.details)
            if (std::ranges::count(details, detail.name) == 0)
                details.push_back(detail.name);
    std::string text = csvRow("condition", "run", findings.measure, details);
    const auto each = static_cast<std::size_t>(findings.runs);
    for (std::size_t i = 0; i < findings.results.size(); ++i) {
        std::vector<std::optional<double>> values;
        for (const std::string& name : details) {
            const Tally* found = findNamed(findings.results[i].details, name);
            values.push_back(found ? std::optional(found->value) : std::nullopt);
        }
        appendCsvRow(text, findings.conditions[i / each].name, i % each + 1, findings.results[i].measure, values);
    }
    return text;
}

} // namespace durative
