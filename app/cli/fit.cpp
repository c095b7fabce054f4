#include "app/cli/fit_reports.h"
#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/formats/tables/cell_values.h"

#include <fmt/format.h>

namespace durative {
namespace {

struct FitFlags {
    std::string file;
    DataSetOptions columns;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::optional<std::string> rate;
    std::optional<std::string> timeUnit;
    std::vector<std::string> missing;
    std::optional<std::string> shape;
    std::optional<std::string> residuals;
    std::optional<std::string> model;
    std::string replicates = "999";
    std::string seed = "1";
    bool json = false;
};

std::size_t fitChoice(std::string_view flag, const std::string& given, const std::vector<std::string_view>& choices) {
    if (const auto place = findName({choices.begin(), choices.end()}, given))
        return *place;
    throw std::runtime_error(
        fmt::format("{} is {}; choose one of {}", flag, inQuotes(given), fmt::join(choices, ", ")));
}

std::optional<double> spanEnd(std::string_view flag, const std::optional<std::string>& text) {
    const auto time = text ? cellTime(*text, DecimalMark::Unknown) : std::nullopt;
    if (text && !time)
        throw std::runtime_error(fmt::format("{} is {}; give a time such as 62.5 or 1:02.5", flag, inQuotes(*text)));
    return time;
}

FitRequest requestOf(const FitFlags& flags) {
    FitRequest request{.from = spanEnd("--from", flags.from), .to = spanEnd("--to", flags.to)};
    if (request.from && request.to && *request.from >= *request.to)
        throw std::runtime_error("--from must be earlier than --to");
    std::vector<std::string_view> models = fitModelNames();
    models.emplace_back("best");
    const std::size_t model = fitChoice("--model", flags.model.value_or("exponential"), models);
    request.namesModel = flags.model.has_value();
    request.ranks = model == fitModelNames().size();
    if (!request.ranks)
        request.options.model = static_cast<FitModel>(model);
    if (flags.shape && request.options.model != FitModel::Envelope)
        throw std::runtime_error("--shape is for --model envelope; for a plain decay, give the shape as the model");
    if (flags.shape)
        request.options.shape =
            static_cast<Shape>(fitChoice("--shape", *flags.shape, {"exponential", "linear", "gaussian"}));
    constexpr std::size_t fewestReplicates = 39; // leaves one in each tail
    request.options.replicates = wholeOption("--replicates", flags.replicates, 0, 100'000);
    if (request.options.replicates > 0 && request.options.replicates < fewestReplicates)
        throw std::runtime_error(
            fmt::format("--replicates must be at least {}, or 0 for no intervals", fewestReplicates));
    request.options.seed = seedOption(flags.seed);
    return request;
}

DataSet loadDataSet(const FitFlags& flags, Diagnostics& diagnostics) {
    DataSetOptions options = flags.columns;
    if (flags.timeUnit)
        options.timeUnit = timeUnitOption("--time-unit", *flags.timeUnit);
    if (!flags.missing.empty())
        options.missing = missingCodesIn(fmt::format("{}", fmt::join(flags.missing, ",")), "--missing");
    if (flags.rate)
        options.rateHz = numberOption("--rate", *flags.rate, 1 / limits::magnitude, limits::sampleRateHz);
    const std::string bytes = readFile(pathFromUtf8(flags.file));
    std::optional<DataSet> dataSet;
    withProgress([&](const Progress& progress) {
        if (const auto table = readTable(bytes, diagnostics, partOf(progress, 0, 0.7)))
            dataSet = readDataSet(*table, options, diagnostics, partOf(progress, 0.7, 1));
    });
    reportOrThrow(diagnostics, flags.file);
    return std::move(dataSet).value();
}

std::vector<GroupFit> fitGroups(const DataSet& dataSet, const FitRequest& request, const Progress& progress) {
    std::vector<GroupFit> results;
    const double each = 1 / static_cast<double>(dataSet.groups.size());
    for (const Group& group : dataSet.groups) {
        const double done = each * static_cast<double>(results.size());
        const Progress part = partOf(progress, done, done + each);
        const auto times = group.of(dataSet.times);
        GroupFit result{group.name, samplesIn(times, group.of(dataSet.series[0].values), request.from, request.to)};
        try {
            result.fits =
                request.ranks
                    ? rankDecays(result.samples, request.options, part)
                    : std::vector{(request.namesModel ? fitCurve : fitDecay)(result.samples, request.options, part)};
        } catch (const FitError& error) {
            result.error = fmt::format("{} (the rows run from {} to {})", error.what(), formatNumber(times.front()),
                                       formatNumber(times.back()));
        }
        results.push_back(std::move(result));
    }
    return results;
}

/// Throws where no group could be fitted.
void reportFailures(const std::vector<GroupFit>& results, const std::string& file) {
    const bool allFailed = std::ranges::all_of(results, [](const GroupFit& result) { return result.fits.empty(); });
    Diagnostics diagnostics;
    for (const GroupFit& result : results) {
        const std::string message = result.group.empty()
                                        ? result.error
                                        : fmt::format("{} is not fitted: {}", inQuotes(result.group), result.error);
        if (allFailed)
            diagnostics.error({}, message);
        else if (result.fits.empty())
            diagnostics.warning({}, message);
    }
    reportOrThrow(diagnostics, file);
}

int fitFile(const FitFlags& flags) {
    const FitRequest request = requestOf(flags);
    Diagnostics diagnostics;
    const DataSet dataSet = loadDataSet(flags, diagnostics);
    const std::vector<GroupFit> results = awaited(fitGroups, dataSet, request);
    reportFailures(results, flags.file);
    const auto determined = std::ranges::count_if(
        results, [](const GroupFit& one) { return !one.fits.empty() && one.fits.front().hasDeterminedPace(); });
    if (request.options.replicates > 0 && results.size() >= 5 && 2 * determined < std::ssize(results))
        fmt::print(stderr,
                   "{}: warning: only {} of {} people show one decay; for a diary, or for ratings among many events, "
                   "use 'durative calibrate'\n",
                   flags.file, determined, results.size());
    if (flags.residuals)
        writeOutput(flags.residuals, [&](const TextSink& sink, const Progress&) { writeResiduals(results, sink); });
    print(flags.json ? fitsAsJson(results, dataSet, request, diagnostics) : fitsAsText(results, dataSet));
    return 0;
}

} // namespace

Subcommand fitSubcommand() {
    const auto flags = std::make_shared<FitFlags>();
    return {"fit",
            "Fit a decay, an envelope or a sigmoid to a recorded series",
            {{"FILE", &flags->file, "", "A table: CSV, OpenFace or Live Link Face", isRequired},
             {"--x", &flags->columns.time, "COLUMN", "The times (default: the column named like time)"},
             {"--y", &flags->columns.series, "COLUMN",
              "The values, or 'every column' (default: a face's smile, else the only series)"},
             {"--from", &flags->from, "T", "The span's start, which time counts from (default: the first sample)"},
             {"--to", &flags->to, "T", "The span's end (default: the last sample)"},
             {"--model", &flags->model, "NAME",
              "exponential, linear, gaussian, power-law, two-timescale, envelope, sigmoid, or best: the decay that "
              "the data support (default: exponential, or envelope where the series rises first)"},
             {"--shape", &flags->shape, "NAME", "How an envelope decays: exponential (default), linear or gaussian"},
             {"--group", &flags->columns.group, "COLUMN",
              "Fit each participant named in this column apart; - pools them (default: found)"},
             {"--time-unit", &flags->timeUnit, "UNIT", "Of the times: ms, s, min, h, d or a number of seconds"},
             {"--missing", &flags->missing, "CODES", "Values that stand for no answer, such as -99,9999; or none"},
             {"--rate", &flags->rate, "HZ", "Of timecodes, frame numbers, or rows without a time"},
             {"--replicates", &flags->replicates, "N", "Of the bootstrap; 0 for no intervals (default: 999)"},
             {"--seed", &flags->seed, "N", "For the bootstrap (default: 1)"},
             {"--residuals", &flags->residuals, "FILE", "Write each sample, its fitted value and residual as CSV"},
             jsonFlag(flags->json)},
            [flags] { return fitFile(*flags); }};
}

} // namespace durative
