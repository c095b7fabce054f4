#include "app/cli/measuring.h"

#include "app/cli/inputs.h"
#include "app/cli/terminal.h"
#include "core/analysis/sweep/sweep_csv.h"
#include "core/base/text_parts.h"

#include <fmt/format.h>

namespace durative {

MeasuredSpan MeasureOptions::span(const RunSpec& run) const {
    const Micros duration = run.duration;
    MeasuredSpan chosen{.to = duration, .direction = lowest ? Direction::Down : Direction::Up};
    if (from)
        chosen.from = toMicros(timeOption("--from", *from, run.character->day, 0, toSeconds(duration)));
    if (to)
        chosen.to = toMicros(timeOption("--to", *to, run.character->day, toSeconds(chosen.from), toSeconds(duration)));
    if (above)
        chosen.level = numberOption("--above", *above, -limits::magnitude, limits::magnitude);
    return chosen;
}

std::optional<SweepOutcome> MeasureOptions::rankedOutcome() const {
    if (!rank)
        return std::nullopt;
    const std::vector<std::string_view> names(sweepOutcomeNames.begin(), sweepOutcomeNames.end());
    if (const auto found = std::ranges::find(names, *rank); found != names.end())
        return static_cast<SweepOutcome>(found - names.begin());
    throw std::runtime_error(fmt::format("durative: --rank cannot be {}{}", inQuotes(*rank), advice(*rank, names)));
}

VariantFilter MeasureOptions::shardFilter() const {
    if (!shard)
        return {};
    const std::vector<std::string> parts = splitAt('/', *shard);
    if (parts.size() != 2)
        refuseValue("--shard", *shard, "give I/N, such as 1/4");
    const std::int64_t count = wholeOption("N in --shard I/N", parts[1], 1, limits::variants);
    return shardOf(wholeOption("I in --shard I/N", parts[0], 1, count), count);
}

std::vector<Flag> withMeasureFlags(MeasureOptions& options, std::vector<Flag> flags) {
    flags.push_back({"--from", &options.from, "S", "Measure from this time (default: 0)"});
    flags.push_back({"--to", &options.to, "S", "Measure up to this time (default: the end)"});
    flags.push_back({"--above", &options.above, "LEVEL", "The level for time_above (default: 0.5)"});
    flags.push_back({"--lowest", &options.lowest, "", "Take the lowest level as the peak"});
    flags.push_back({"--rank", &options.rank, "MEASURE",
                     "Print instead which parameters matter most to peak, time_to_peak, half_life, area, time_above or "
                     "holds"});
    flags.push_back({"--shard", &options.shard, "I/N", "Run only the Ith of N equal shares of the sweep, from 1"});
    return flags;
}

void writeSweep(const SweepPlan& plan, std::optional<SweepOutcome> ranked, const std::optional<std::string>& output,
                const std::function<void(const ResultSink&, const Progress&)>& produce) {
    if (!ranked) {
        writeOutput(output, [&](const TextSink& sink, const Progress& progress) {
            sink(resultsCsvHeader(plan));
            produce([&](std::span<const VariantResult> batch) { sink(resultsCsvRows(plan, batch)); }, progress);
        });
        return;
    }
    SweepRanking ranking(plan, *ranked);
    withProgress([&](const Progress& progress) {
        produce([&ranking](std::span<const VariantResult> batch) { ranking.add(batch); }, progress);
    });
    print(ranksCsv(ranking.ranks()), output);
    if (const std::string leftOut = ranking.leftOut(); !leftOut.empty())
        fmt::print(stderr, "The ranking is of the variants that have a half-life; {}.\n", leftOut);
}

void writeStoredSweep(RunLibrary& library, EntryId sweep, std::optional<SweepOutcome> ranked,
                      const std::optional<std::string>& output) {
    writeSweep(library.plan(sweep), ranked, output,
               [&](const ResultSink& sink, const Progress& progress) { library.results(sweep, sink, progress); });
}

void resumeAndTell(RunLibrary& library, EntryId sweep, const VariantFilter& wanted) {
    const auto tell = [&](std::string_view more) {
        const LibraryEntry entry = library.entry(sweep);
        fmt::print(stderr, "Sweep {} has {} of its {} variants.{}\n", sweep, entry.finished, entry.variants, more);
    };
    try {
        withProgress([&](const Progress& progress) { library.resumeSweep(sweep, wanted, progress); });
    } catch (const Cancelled&) {
        tell(" The same command resumes it.");
        throw;
    }
    tell("");
}

} // namespace durative
