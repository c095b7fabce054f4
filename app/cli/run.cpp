#include "app/cli/inputs.h"
#include "app/cli/remembering.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/formats/export/export_formats.h"
#include "core/formats/export/mind_csv.h"

#include "app/cli/recording.h"
#include "core/base/paths.h"
#include <fmt/format.h>

namespace durative {
namespace {

struct RunOptions {
    std::string character;
    std::optional<std::string> script;
    std::optional<std::string> preset;
    std::string rate = "60";
    std::optional<std::string> duration;
    bool activations = false;
    bool log = false;
    bool states = false;
    std::optional<std::string> memory;
    std::string format = "csv";
    RecordOptions record;
    std::optional<std::string> output;
};

int runScript(const RunOptions& options) {
    const double rate = numberOption("--rate", options.rate, 1 / limits::magnitude, limits::sampleRateHz);
    const LevelFormat& format = levelFormats()[choiceOption("--format", options.format, namesOf(levelFormats()))];
    const bool records = options.record.isWanted();
    if (options.log && (options.activations || format.name != "csv"))
        throw std::runtime_error("durative: --log prints a CSV of its own; leave out --activations and --format");
    if (options.states && (options.activations || options.log || format.name != "csv"))
        throw std::runtime_error(
            "durative: --states prints a CSV of its own; leave out --activations, --log and --format");
    LoadedDocument loaded = loadDocument(options.character);
    const Character& character = loaded.character;
    choosePreset(character, options.character, options.preset);
    warnOfIdle(character, options.character, options.script);
    // Only a run that is recorded needs the script's XML, which may be large.
    const LoadedScript played =
        records ? loadScript(loaded, options.character, options.script)
                : LoadedScript{.script = takeScript(loaded.character, options.character, options.script)};
    const Script& script = played.script;
    const Micros duration =
        options.duration ? toMicros(timeOption("--duration", *options.duration, character.day, 0, limits::magnitude))
                         : script.duration();
    if (!options.activations && !options.log && !options.states && toSeconds(duration) * rate > limits::samples)
        throw std::runtime_error(
            fmt::format("durative: {} s at {} Hz is more than the limit of {} rows; lower --rate or --duration",
                        formatTime(duration), rate, limits::samples));

    if (options.output)
        checkOutput(pathFromUtf8(*options.output));
    std::optional<Run> made;
    const auto live = [&](Memories& memories) {
        withProgress([&](const Progress& progress) {
            if (records)
                recordRun(
                    options.record,
                    storedRun(loaded.tree, &rootElement(played.tree), options.preset.value_or(""), duration, memories),
                    rate, progress);
            made = play({borrowed(character), borrowed(script), options.preset.value_or(""), memories, duration},
                        progress);
        });
        memories = made->memoriesAt(duration);
    };
    if (Memories none; options.memory) {
        const std::string key = memoryKeyOf(character, options.character);
        MemoryStore store(pathFromUtf8(*options.memory));
        store.change(key, live);
    } else {
        live(none);
    }
    writeOutput(options.output, [&](const TextSink& sink, const Progress& progress) {
        const Run& run = made.value();
        if (options.log)
            writeLogCsv(run, sink);
        else if (options.states)
            writeStatesCsv(run.player(), run.duration, sink, progress);
        else
            format.write(run, {rate, options.activations}, sink, progress);
    });
    return 0;
}

} // namespace

Subcommand runSubcommand() {
    const auto options = std::make_shared<RunOptions>();
    static const std::string formats = describeFormats(levelFormats()) + "; the default is csv";
    return {
        "run", "Play a script and print the levels as CSV or EmotionML",
        withRecordFlags(
            options->record,
            {characterArgument(options->character),
             scriptFlag(options->script),
             presetFlag(options->preset),
             {"--rate", &options->rate, "HZ", "Samples a second (default: 60)"},
             {"--duration", &options->duration, "S",
              "How long to run, as in 90, 5min or 3d (default: the script's duration)"},
             {"--activations", &options->activations, "", "Print time,dimension,strength for each activation instead"},
             {"--states", &options->states, "", "Print time,target,state for each change of state instead"},
             {"--log", &options->log, "", "Print what its mind noted and made instead"},
             {"--memory", &options->memory, "FILE",
              "Start with the memories in this file, and keep the new ones there"},
             {"--format", &options->format, "F", formats.c_str()},
             outputFlag(options->output)}),
        [options] { return runScript(*options); }};
}

} // namespace durative
