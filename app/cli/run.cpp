#include "app/cli/recording.h"
#include "app/cli/remembering.h"
#include "app/cli/run_flags.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/formats/export/export_formats.h"
#include "core/formats/export/mind_csv.h"
#include "core/formats/export/run_csv.h"

#include <fmt/format.h>

#include <deque>

namespace durative {
namespace {

struct RunOptions {
    RunFlags run;
    std::string rate = "60";
    std::optional<std::string> duration;
    bool activations = false;
    bool log = false;
    bool states = false;
    bool lines = false;
    std::optional<std::string> memory;
    std::string format = "csv";
    RecordOptions record;
    std::optional<std::string> output;
};

Micros durationOf(const RunOptions& options, const RunSpec& spec, double rate) {
    const Micros duration =
        options.duration ? toMicros(timeOption("--duration", *options.duration, spec.character->day)) : spec.duration;
    if (!options.activations && !options.log && !options.states && !options.lines &&
        toSeconds(duration) * rate > limits::samples)
        throw std::runtime_error(
            fmt::format("durative: {} s at {} Hz is more than the limit of {} rows; lower --rate or --duration",
                        formatTime(duration), rate, limits::samples));
    return duration;
}

/// The lines or the levels of all the actors.
int runCast(const RunOptions& options, const StagedScene& staged, double rate) {
    const Micros duration = durationOf(options, staged.runs.front(), rate);
    writeOutput(options.output, [&](const TextSink& sink, const Progress& progress) {
        const std::vector<Actor>& actors = staged.scene->actors;
        if (options.lines) {
            sink(std::string(linesCsvHead));
            for (const SpokenLine& spoken : staged.lines)
                if (spoken.line.at <= duration)
                    sink(lineCsvRow(actors[spoken.speaker].name, spoken.line));
            return;
        }
        std::deque<Run> runs;
        std::vector<TitledPlayer> players;
        for (std::size_t i = 0; i < actors.size(); ++i) {
            RunSpec spec = staged.runs[i];
            spec.duration = duration;
            players.push_back({actors[i].name + ": ", runs.emplace_back(play(spec, partOf(progress, 0, 0))).player()});
        }
        writeLevelsCsv(std::move(players), duration, rate, sink, progress);
    });
    return 0;
}

int runScript(const RunOptions& options) {
    const double rate = numberOption("--rate", options.rate, 1 / limits::magnitude, limits::sampleRateHz);
    const LevelFormat& format = levelFormats()[choiceOption("--format", options.format, namesOf(levelFormats()))];
    const bool records = options.record.isWanted();
    const bool isPlain = !options.activations && format.name == "csv";
    refuseIf(options.log && !isPlain, "--log prints a CSV of its own; leave out --activations and --format");
    refuseIf(options.states && (options.log || !isPlain),
             "--states prints a CSV of its own; leave out --activations, --log and --format");
    refuseIf(options.lines && (options.states || options.log || !isPlain),
             "--lines prints a CSV of its own; leave out --activations, --states, --log and --format");

    const std::string& file = options.run.file;
    RunSpec spec;
    // Only a run that is recorded needs the XML of its character and its script, which may be large.
    XmlNode characterTree;
    XmlNode scriptTree;
    if (isSceneFile(file)) {
        refuseIf(options.memory.has_value(), scenesHaveNoMemories, file);
        const StagedScene staged = options.run.stage();
        if (!options.run.actor && isPlain && !options.states && !options.log && !records)
            return runCast(options, staged, rate);
        const std::size_t place = chooseActor(*staged.scene, file, options.run.actor);
        const Actor& actor = staged.scene->actors[place];
        refuseIf(records && actor.isStandIn(),
                 fmt::format("a stand-in's run is not kept; give {} a character", inQuotes(actor.name)), file);
        if (records)
            characterTree = loadDocument(utf8Of(actor.file)).tree;
        spec = staged.runs[place];
    } else {
        LoadedDocument loaded = loadDocument(file);
        choosePreset(loaded.character, file, options.run.preset);
        warnOfIdle(loaded.character, file, options.run.script);
        LoadedScript played = records ? loadScript(loaded, file, options.run.script)
                                      : LoadedScript{.script = takeScript(loaded.character, file, options.run.script)};
        if (records && !played.script.branches)
            scriptTree = std::move(rootElement(played.tree));
        characterTree = std::move(loaded.tree);
        spec = options.run.runOf(std::move(loaded.character), std::move(played.script));
    }
    if (records && scriptTree.text.empty())
        scriptTree = toXml(*spec.script);
    const Character& character = *spec.character;
    const Micros duration = spec.duration = durationOf(options, spec, rate);
    if (options.output)
        checkOutput(pathFromUtf8(*options.output));
    std::optional<Run> made;
    const auto live = [&](Memories& memories) {
        withProgress([&](const Progress& progress) {
            if (records)
                recordRun(options.record, storedRun(characterTree, &scriptTree, spec.preset, duration, memories), rate,
                          progress);
            spec.memories = memories;
            made = play(spec, progress);
        });
        memories = made->memoriesAt(duration);
    };
    if (Memories none; options.memory) {
        const std::string key = memoryKeyOf(character, file);
        MemoryStore store(pathFromUtf8(*options.memory));
        store.change(key, live);
    } else {
        live(none);
    }
    writeOutput(options.output, [&](const TextSink& sink, const Progress& progress) {
        const Run& run = made.value();
        if (options.log)
            writeLogCsv(run, sink);
        else if (options.lines)
            writeLinesCsv(character.name, *run.lived, run.duration, sink);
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
    return {"run", "Play a script or a scene, and print the levels as CSV or EmotionML",
            withRecordFlags(
                options->record,
                options->run.before(
                    {{"--rate", &options->rate, "HZ", "Samples a second (default: 60)"},
                     {"--duration", &options->duration, "S",
                      "How long to run, as in 90, 5min or 3d (default: the script's duration)"},
                     {"--activations", &options->activations, "",
                      "Print time,dimension,strength for each activation instead"},
                     {"--states", &options->states, "", "Print time,target,state for each change of state instead"},
                     {"--lines", &options->lines, "",
                      "Print time,speaker,id,audio,line for each line that is said instead"},
                     {"--log", &options->log, "", "Print what its mind noted and made instead"},
                     {"--memory", &options->memory, "FILE",
                      "Start with the memories in this file, and keep the new ones there"},
                     {"--format", &options->format, "F", formats.c_str()},
                     outputFlag(options->output)})),
            [options] { return runScript(*options); }};
}

} // namespace durative
