#include "app/cli/acting_flags.h"
#include "app/cli/run_flags.h"
#include "app/cli/terminal.h"
#include "core/base/limits.h"
#include "core/formats/export/export_formats.h"
#include <iostream>

namespace durative {

namespace {

struct AnimateOptions {
    RunFlags run;
    std::string rate = "60";
    std::string format;
    ActingFlags acting;
    std::optional<std::string> output;
};

int animateScript(const AnimateOptions& options) {
    const FaceFormat& format = faceFormats()[choiceOption("--format", options.format, namesOf(faceFormats()))];
    const double rate = numberOption("--rate", options.rate, 0.001, limits::sampleRateHz);
    const ActingOptions acting = options.acting.options();
    refuseIf(!format.isText && !options.output && isTerminal(outputDescriptor),
             "this format is not text; name a file with -o");

    const RunSpec spec = options.run.load();
    const std::string problem = speechProblem(*spec.character, *spec.script);
    refuseIf(!problem.empty() && format.needsVoice, problem);
    if (!problem.empty())
        std::cerr << "durative: warning: a line has no sound: " << problem << '\n';
    writeOutput(options.output, [&](const TextSink& sink, const Progress& progress) {
        const ActedRun run = act(spec, partOf(progress, 0, 0.1));
        format.write(run, {.rate = rate, .acting = acting, .folder = options.run.characterFolder()}, sink,
                     partOf(progress, 0.1, 1));
    });
    return 0;
}

} // namespace

Subcommand animateSubcommand() {
    const auto options = std::make_shared<AnimateOptions>();
    static const std::string formats = describeFormats(faceFormats());
    std::vector<Flag> flags = options->run.before({{"--format", &options->format, "F", formats.c_str(), isRequired},
                                                   {"--rate", &options->rate, "HZ", "Frames a second (default: 60)"}});
    options->acting.addTo(flags);
    flags.push_back(outputFlag(options->output));
    return {"animate", "Write what the face does, for other programs", flags,
            [options] { return animateScript(*options); }};
}

} // namespace durative
