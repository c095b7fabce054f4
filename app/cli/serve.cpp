#include "app/cli/acting_flags.h"
#include "app/cli/terminal.h"
#include "core/base/paths.h"
#include "core/base/platform.h"
#include "core/live/transport/page_server.h"
#include "core/live/transport/server.h"
#include "core/model/script_parts.h"

#include <fmt/format.h>

#include <iostream>

namespace durative {
namespace {

struct ServeOptions {
    std::string character;
    std::optional<std::string> preset;
    /// By `Channel`.
    std::array<std::optional<std::string>, channelWords.size()> addresses;
    std::optional<std::string> vmcNames;
    std::optional<std::string> subject;
    bool stdio = false;
    std::string clock = "real";
    std::string rate = "60";
    std::optional<std::string> duration;
    std::optional<std::string> record;
    bool keepsWords = false;
    std::optional<std::string> memory;
    std::optional<std::string> care;
    std::optional<std::string> voice;
    ActingFlags acting;
};

ServerOptions serverOptionsOf(const ServeOptions& options, double day) {
    ServerOptions server{
        .rate = numberOption("--rate", options.rate, 1, 1000),
        .acting = options.acting.options(),
        .stdio = options.stdio,
        .manualClock = choiceOption("--clock", options.clock, std::array<std::string_view, 2>{"real", "manual"}) == 1};
    if (options.duration)
        server.duration = toMicros(timeOption("--duration", *options.duration, day));
    const auto& [listen, send, vmc, liveLink, page] = options.addresses;
    refuseIf(!listen && !send && !vmc && !liveLink && !page && !options.stdio,
             "there is nothing to serve; take orders with --listen PORT, --page PORT or --stdio, and send with "
             "--vmc, --live-link or --send HOST:PORT");
    refuseIf(server.manualClock && !options.stdio, "--clock manual needs --stdio, whose lines move the clock");
    refuseIf(options.vmcNames && !vmc, "--vmc-names needs --vmc HOST:PORT");
    refuseIf(options.subject && !liveLink, "--subject needs --live-link HOST:PORT");
    refuseIf(options.keepsWords && !options.record && !options.memory,
             "--keep-words needs --record FILE or --memory FILE");
    refuseIf(options.care && trimmed(*options.care).empty(), "--care needs some words");
    server.manners = {options.care.value_or(Manners().care), options.memory && !options.keepsWords};
    return server;
}

void openConnections(Link& link, const ServeOptions& options) {
    Connections connections{.vmcNames = static_cast<FaceNames>(
                                choiceOption("--vmc-names", options.vmcNames.value_or("vrm0"), faceNamesWords)),
                            .subject = options.subject.value_or(usualLiveLinkSubject)};
    for (std::size_t i = 0; i < channelWords.size(); ++i) {
        try {
            if (const std::optional<std::string>& address = options.addresses[i])
                connections.endpoints[i] = parseEndpoint(*address);
            link.open(static_cast<Channel>(i), connections, freshSecret());
        } catch (const LinkError& error) {
            throw std::runtime_error(fmt::format("durative: --{}: {}", channelWords[i], error.what()));
        }
    }
}

/// Two rows of the code to a line, with its light parts in ink, for a dark terminal.
std::string qrText(const std::string& link) {
    const std::vector<std::vector<bool>> rows = qrCodeOf(link);
    std::string text;
    for (std::size_t y = 0; y + 1 < rows.size(); y += 2) {
        for (std::size_t x = 0; x < rows.size(); ++x)
            text += std::array{"█", "▄", "▀", " "}.at((rows[y][x] ? 1 : 0) + (rows[y + 1][x] ? 2 : 0));
        text += '\n';
    }
    return text;
}

int serveCharacter(const ServeOptions& options) {
    const auto character = std::make_shared<const Character>(loadCharacter(options.character));
    ServerOptions serverOptions = serverOptionsOf(options, character->day);
    choosePreset(*character, options.character, options.preset);
    std::optional<MemoryKeeper> memory;
    if (options.memory)
        serverOptions.memory = &memory.emplace(pathFromUtf8(*options.memory), *character,
                                               utf8Of(pathFromUtf8(options.character).filename()));
    std::optional<LinePlayer> voice;
    if (options.voice)
        serverOptions.voice = &voice.emplace(pathFromUtf8(*options.voice));
    LiveRun run({.character = character,
                 .preset = options.preset.value_or(""),
                 .memories = memory ? memory->memories() : Memories()},
                std::make_shared<Take>(), voice ? LipsSource(spokenLips) : LipsSource());
    for (const Event& set : memory ? memory->firstSets(*character) : std::vector<Event>())
        run.obey(set);
    Link link(character);
    link.setPageControls({.from = usualPerson(*character)});
    openConnections(link, options);
    if (const std::string page = link.status().pageLink; !page.empty() && !options.stdio)
        std::cerr << qrText(page);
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
    auto& [listen, send, vmc, liveLink, page] = options->addresses;
    std::vector<Flag> flags{
        characterArgument(options->character),
        {"--listen", &listen, "[HOST:]PORT", "Take orders over OSC (default host: 127.0.0.1; port 0: any)"},
        {"--send", &send, "[HOST:]PORT", "Send levels and activations over OSC"},
        {"--vmc", &vmc, "[HOST:]PORT", "Send the face over VMC, whose usual port is 39539"},
        {"--vmc-names", &options->vmcNames, "vrm0|vrm1|arkit", "The names of its shapes (default: vrm0)"},
        {"--live-link", &liveLink, "[HOST:]PORT", "Send the face as Live Link Face does, usually to 11111"},
        {"--subject", &options->subject, "NAME", "Its subject's name (default: DER)"},
        {"--page", &page, "[HOST:]PORT", "Serve a remote control for a phone, and print its link as a QR code"},
        {"--stdio", &options->stdio, "", "Speak JSON lines on standard input and output"},
        {"--clock", &options->clock, "real|manual", "With manual, only those lines move the time (default: real)"},
        presetFlag(options->preset),
        {"--rate", &options->rate, "HZ", "Frames a second (default: 60)"},
        {"--duration", &options->duration, "S", "Seconds to run (default: until Ctrl+C)"},
        {"--record", &options->record, "FILE",
         "Keep the take as a script; where one is there already, as FILE-2 and so on"},
        {"--keep-words", &options->keepsWords, "",
         "Record and remember lines of text too, and not only the impulses that they became"},
        {"--memory", &options->memory, "FILE",
         "Keep memories and feelings towards people in this file, across restarts"},
        {"--care", &options->care, "TEXT", "What it answers to a line about harming oneself"},
        {"--voice", &options->voice, "PROGRAM", "Speak lines aloud through a player of WAV files, such as aplay"}};
    options->acting.addTo(flags);
    return {"serve", "Perform live: take orders, and send levels and the face", std::move(flags),
            [options] { return serveCharacter(*options); },
            "OSC orders: /durative/impulse NAME [INTENSITY], /durative/set DIMENSION LEVEL [SECONDS],\n"
            "/durative/preset NAME, /durative/cue SCRIPT, /durative/calm [SECONDS], /durative/text LINE,\n"
            "/durative/say LINE, /durative/stop"};
}

} // namespace durative
