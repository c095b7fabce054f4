#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/exchange/run_emotionml.h"
#include "core/io/numbers.h"
#include "core/model/limits.h"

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
    std::string format = "csv";
    std::optional<std::string> output;
};

int runScript(const RunOptions& options) {
    const double rate = numberOption("--rate", options.rate, 1 / limits::magnitude, limits::sampleRateHz);
    const Micros askedDuration =
        toMicros(numberOption("--duration", options.duration.value_or("0"), 0, limits::magnitude));
    const bool asEmotionMl = asciiLower(options.format) == "emotionml";
    if (!asEmotionMl && asciiLower(options.format) != "csv")
        throw std::runtime_error(
            fmt::format("durative: --format cannot be {}; give csv or emotionml", inQuotes(options.format)));
    refuseToReplace(options.output, {options.character, options.script.value_or("")});

    Character character = loadCharacter(options.character);
    const Preset* preset = choosePreset(character, options.character, options.preset);
    const Script script = takeScript(character, options.character, options.script);
    const Micros duration = options.duration ? askedDuration : script.duration();
    if (!options.activations && toSeconds(duration) * rate > limits::samples)
        throw std::runtime_error(
            fmt::format("durative: {} s at {} Hz is more than the limit of {} rows; lower --rate or --duration",
                        formatTime(duration), rate, limits::samples));

    const auto network = compile(character);
    const std::vector<Cue> cues = schedule(*network, script, preset, duration);
    writeOutput(options.output, [&](const TextSink& sink, const Progress& progress) {
        const Player player{State(network), cues};
        if (asEmotionMl && options.activations)
            writeActivationsEmotionMl({character, script, player, duration}, sink, progress);
        else if (asEmotionMl)
            writeLevelsEmotionMl({character, script, player, duration}, rate, sink, progress);
        else if (options.activations)
            writeActivationsCsv(player, sink, progress);
        else
            writeLevelsCsv(player, duration, rate, sink, progress);
    });
    return 0;
}

} // namespace

Subcommand runSubcommand() {
    const auto options = std::make_shared<RunOptions>();
    return {"run",
            "Play a script and print the levels as CSV or EmotionML",
            {characterArgument(options->character),
             scriptFlag(options->script),
             presetFlag(options->preset),
             {"--rate", &options->rate, "HZ", "Samples a second (default: 60)"},
             {"--duration", &options->duration, "S", "Seconds to run (default: the script's duration)"},
             {"--activations", &options->activations, "", "Print time,dimension,strength for each activation instead"},
             {"--format", &options->format, "csv|emotionml", "What to print (default: csv)"},
             outputFlag(options->output)},
            [options] { return runScript(*options); }};
}

} // namespace durative
