#include "app/cli/acting_flags.h"
#include "app/cli/terminal.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/platform.h"
#include "core/live/transport/server.h"

#include <fmt/format.h>

#include <iostream>

namespace durative {
namespace {

struct ServeOptions {
    std::string character;
    std::optional<std::string> preset;
    std::optional<std::string> listen;
    std::optional<std::string> send;
    std::optional<std::string> vmc;
    std::optional<std::string> vmcNames;
    std::optional<std::string> liveLink;
    std::optional<std::string> subject;
    bool stdio = false;
    std::string clock = "real";
    std::string rate = "60";
    std::optional<std::string> duration;
    std::optional<std::string> record;
    bool keepsWords = false;
    ActingFlags acting;
};

void requireForServing(bool holds, const char* otherwise) {
    if (!holds)
        throw std::runtime_error(fmt::format("durative: {}", otherwise));
}

ServerOptions serverOptionsOf(const ServeOptions& options, double day) {
    ServerOptions server{
        .rate = numberOption("--rate", options.rate, 1, 1000),
        .acting = options.acting.options(),
        .stdio = options.stdio,
        .manualClock = choiceOption("--clock", options.clock, std::array<std::string_view, 2>{"real", "manual"}) == 1};
    if (options.duration)
        server.duration = toMicros(timeOption("--duration", *options.duration, day, 0, limits::magnitude));
    requireForServing(options.listen || options.send || options.vmc || options.liveLink || options.stdio,
                      "there is nothing to serve; take orders with --listen PORT or --stdio, and send with "
                      "--vmc, --live-link or --send HOST:PORT");
    requireForServing(options.stdio || !server.manualClock, "--clock manual needs --stdio, whose lines move the clock");
    requireForServing(options.vmc || !options.vmcNames, "--vmc-names needs --vmc HOST:PORT");
    requireForServing(options.liveLink || !options.subject, "--subject needs --live-link HOST:PORT");
    requireForServing(options.record || !options.keepsWords, "--keep-words needs --record FILE");
    return server;
}

void openConnections(Link& link, const ServeOptions& options) {
    const auto open = [](const char* flag, const std::optional<std::string>& text, const auto& connect) {
        try {
            if (text)
                connect(parseEndpoint(*text));
        } catch (const LinkError& error) {
            throw std::runtime_error(fmt::format("durative: {}: {}", flag, error.what()));
        }
    };
    const auto names =
        static_cast<FaceNames>(choiceOption("--vmc-names", options.vmcNames.value_or("vrm0"), faceNamesWords));
    open("--listen", options.listen, [&](const Endpoint& own) { link.listen(own); });
    open("--send", options.send, [&](const Endpoint& to) { link.sendLevelsTo(to); });
    open("--vmc", options.vmc, [&](const Endpoint& to) { link.sendVmcTo(to, names); });
    open("--live-link", options.liveLink,
         [&](const Endpoint& to) { link.sendLiveLinkTo(to, options.subject.value_or("Durative")); });
}

int serveCharacter(const ServeOptions& options) {
    const auto character = std::make_shared<const Character>(loadCharacter(options.character));
    const ServerOptions serverOptions = serverOptionsOf(options, character->day);
    choosePreset(*character, options.character, options.preset);
    LiveRun run({.character = character, .preset = options.preset.value_or("")});
    Link link(character);
    openConnections(link, options);
    std::optional<Recorder> recorder;
    if (options.record) { // last, so that a busy port leaves no empty take
        const std::filesystem::path path = freeTakePath(pathFromUtf8(*options.record));
        recorder.emplace(path, run.setting().findPreset()).setKeepsWords(options.keepsWords);
        recorder->catchUp(run);
        if (!recorder->problem().empty())
            throw FileError(recorder->problem());
        if (path != pathFromUtf8(*options.record))
            std::cerr << fmt::format("durative: {} stays as it is, and this take goes to {}\n", *options.record,
                                     utf8Of(path));
    }
    surviveBrokenPipes();
    catchStopSignals();
    return Server(run, recorder ? &*recorder : nullptr, link, serverOptions).run(isStopRequested) ? 0 : badInput;
}

} // namespace

Subcommand serveSubcommand() {
    const auto options = std::make_shared<ServeOptions>();
    std::vector<Flag> flags{
        characterArgument(options->character),
        {"--listen", &options->listen, "[HOST:]PORT", "Take orders over OSC (default host: 127.0.0.1; port 0: any)"},
        {"--send", &options->send, "[HOST:]PORT", "Send levels and activations over OSC"},
        {"--vmc", &options->vmc, "[HOST:]PORT", "Send the face over VMC, whose usual port is 39539"},
        {"--vmc-names", &options->vmcNames, "vrm0|vrm1|arkit", "The names of its shapes (default: vrm0)"},
        {"--live-link", &options->liveLink, "[HOST:]PORT", "Send the face as Live Link Face does, usually to 11111"},
        {"--subject", &options->subject, "NAME", "Its subject's name (default: Durative)"},
        {"--stdio", &options->stdio, "", "Speak JSON lines on standard input and output"},
        {"--clock", &options->clock, "real|manual", "With manual, only those lines move the time (default: real)"},
        presetFlag(options->preset),
        {"--rate", &options->rate, "HZ", "Frames a second (default: 60)"},
        {"--duration", &options->duration, "S", "Seconds to run (default: until Ctrl+C)"},
        {"--record", &options->record, "FILE",
         "Keep the take as a script; where one is there already, as FILE-2 and so on"},
        {"--keep-words", &options->keepsWords, "",
         "Record lines of text too, and not only the impulses that they became"}};
    options->acting.addTo(flags);
    return {"serve", "Perform live: take orders, and send levels and the face", std::move(flags),
            [options] { return serveCharacter(*options); },
            "OSC orders: /durative/impulse NAME [INTENSITY], /durative/set DIMENSION LEVEL [SECONDS],\n"
            "/durative/preset NAME, /durative/cue SCRIPT, /durative/calm [SECONDS], /durative/text LINE"};
}

} // namespace durative
