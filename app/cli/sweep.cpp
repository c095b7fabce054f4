#include "app/cli/inputs.h"
#include "app/cli/measuring.h"
#include "app/cli/recording.h"
#include "app/cli/terminal.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/base/text_parts.h"

#include <fmt/format.h>

namespace durative {
namespace {

struct SweepOptions {
    std::string character;
    std::optional<std::string> script;
    std::optional<std::string> preset;
    bool listsParameters = false;
    std::vector<std::string> varied;
    std::optional<std::string> samples;
    std::string seed = "1";
    std::optional<std::string> dimension;
    bool thisRunOnly = false;
    std::optional<std::string> output;
    MeasureOptions measure;
    RecordOptions record;
};

std::string parametersCsv(const std::vector<NamedParameter>& parameters) {
    std::string text = "parameter,value,from,to,meaning\n";
    for (const NamedParameter& named : parameters) {
        const std::optional<SweepAxis> usual = usualAxis(named);
        appendCsvRow(text, named.name,
                     *named.parameter.value < endless ? csvNumber(*named.parameter.value) : CsvNumber(),
                     usual ? csvNumber(usual->from) : CsvNumber(), usual ? csvNumber(usual->to) : CsvNumber(),
                     named.parameter.title());
    }
    return text;
}

/// From NAME, or NAME=FROM:TO[:STEPS][:log].
SweepAxis axisFromFlag(const std::string& text, const std::vector<NamedParameter>& parameters, double day) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos || findNamed(parameters, text)) {
        if (const std::optional<SweepAxis> usual = usualAxis(parameterNamed(parameters, text)))
            return *usual;
        throw std::runtime_error(
            fmt::format("durative: {} has no usual range; give one as NAME=FROM:TO", inQuotes(text)));
    }
    SweepAxis axis{.parameter = parameterNamed(parameters, text.substr(0, equals)).name};
    std::vector<std::string> parts = splitAt(':', text.substr(equals + 1));
    axis.logarithmic = parts.back() == "log";
    if (axis.logarithmic)
        parts.pop_back();
    if (parts.size() != 2 && parts.size() != 3)
        refuseValue("--vary", text, "give NAME=FROM:TO, then :STEPS and :log if you like");
    const auto end = [&](std::string_view which, const std::string& given) {
        return isInSeconds(axis.parameter) ? timeOption(which, given, day, -limits::magnitude, limits::magnitude)
                                           : numberOption(which, given, -limits::magnitude, limits::magnitude);
    };
    axis.from = end("FROM in --vary", parts[0]);
    axis.to = end("TO in --vary", parts[1]);
    if (parts.size() == 3)
        axis.steps = wholeOption("STEPS in --vary", parts[2], 2, limits::variants);
    return axis;
}

SweepPlan planFromFlags(const SweepOptions& options, const RunSpec& spec,
                        const std::vector<NamedParameter>& parameters) {
    SweepPlan plan{.samples = options.samples ? wholeOption("--samples", *options.samples, 1, limits::variants) : 0,
                   .seed = seedOption(options.seed),
                   .span = options.measure.span(spec),
                   .wholeContract = !options.thisRunOnly};
    refuseIf(options.varied.empty() && !(options.samples && options.dimension),
             "nothing is varied; give --vary NAME=FROM:TO:STEPS, or --samples N with --dimension NAME. "
             "--parameters lists the names");
    for (const std::string& text : options.varied)
        plan.axes.push_back(axisFromFlag(text, parameters, spec.character->day));
    const LevelNames names = play(spec).names();
    plan.dimension = options.dimension ? *options.dimension
                                       : usualSubject(parameterNamed(parameters, plan.axes[0].parameter), names);
    const LevelId level = chooseLevel(names, options.character, plan.dimension);
    if (plan.axes.empty())
        plan.axes = axesActingOn(*spec.character, level);
    checkPlan(plan, spec);
    return plan;
}

int sweepCharacter(const SweepOptions& options) {
    const std::optional<SweepOutcome> ranked = options.measure.rankedOutcome();
    const VariantFilter shard = options.measure.shardFilter();
    const bool records = options.record.isWanted();
    LoadedDocument loaded = loadDocument(options.character);
    if (options.output)
        checkOutput(pathFromUtf8(*options.output));
    const std::vector<NamedParameter> parameters = namedParametersOf(loaded.character);
    if (options.listsParameters) {
        print(parametersCsv(parameters), options.output);
        return 0;
    }

    choosePreset(loaded.character, options.character, options.preset);
    const LoadedScript played = loadScript(loaded, options.character, options.script);
    const RunSpec spec{borrowed(loaded.character), borrowed(played.script), options.preset.value_or("")};
    const SweepPlan plan = planFromFlags(options, spec, parameters);
    if (!records) {
        writeSweep(plan, ranked, options.output, [&](const ResultSink& sink, const Progress& progress) {
            runSweep(spec, plan, sink, shard, progress);
        });
        return 0;
    }

    const StoredRun source = storedRun(loaded.tree, &rootElement(played.tree), spec.preset, spec.duration);
    RunLibrary library(pathFromUtf8(*options.record.library));
    const EntryId sweep = library.beginSweep(source, plan, options.record.label());
    resumeAndTell(library, sweep, shard);
    if (ranked || options.output)
        writeStoredSweep(library, sweep, ranked, options.output);
    return 0;
}

} // namespace

Subcommand sweepSubcommand() {
    const auto options = std::make_shared<SweepOptions>();
    const std::vector<Flag> flags{
        characterArgument(options->character),
        scriptFlag(options->script),
        presetFlag(options->preset),
        {"--parameters", &options->listsParameters, "", "List the parameters with their usual ranges, and stop"},
        {"--vary", &options->varied, "NAME[=FROM:TO[:STEPS][:log]]",
         "An axis of the grid (default: its usual range, in 11 steps)"},
        {"--samples", &options->samples, "N",
         "Take N random variants, not the grid; without --vary, of all that acts on --dimension"},
        {"--seed", &options->seed, "N", "For the samples (default: 1)"},
        {"--dimension", &options->dimension, "NAME", "The one to measure (default: that of the first --vary)"},
        {"--this-run-only", &options->thisRunOnly, "", "Judge the contract in this script and preset, not in all"},
        outputFlag(options->output)};
    return {"sweep", "Vary parameters, and print the measures of each variant as CSV",
            withRecordFlags(options->record, withMeasureFlags(options->measure, flags)),
            [options] { return sweepCharacter(*options); },
            "With --record the results go to the library, and the same command resumes an interrupted sweep.\n"
            "Example: durative sweep actor.der.xml --vary anger.decay=2:30:8:log --vary angry/anger.gain=0.2:1:5"};
}

} // namespace durative
