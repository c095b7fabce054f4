#include "app/cli/terminal.h"
#include "app/render/film_flags.h"
#include "viewers/film/clip_set.h"
#include "viewers/theme/text.h"
#include <fmt/format.h>

namespace durative {

namespace {

struct ClipsOptions {
    std::string character;
    std::optional<std::string> scripts;
    std::optional<std::string> presets;
    std::optional<std::string> looks;
    std::optional<std::string> intensities = "1";
    std::optional<std::string> duration;
    std::string rate = "30";
    std::string format = "mp4";
    bool noVoice = false;
    bool control = false;
    bool blind = false;
    bool page = false;
    FilmFlags film{.size = "640x480"};
    std::string output;
};

/// The names between the commas; without a list, one that is not given.
std::vector<std::optional<std::string>> entriesOf(const std::optional<std::string>& list) {
    if (!list)
        return {std::nullopt};
    std::vector<std::optional<std::string>> entries;
    for (const QString& entry : toQt(*list).split(','))
        entries.emplace_back(entry.trimmed().toStdString());
    return entries;
}

std::vector<Script> scriptsOf(const Character& character, const ClipsOptions& options) {
    refuseIf(!options.scripts && character.scripts.empty(), "it has no script; name a script file with --scripts",
             options.character);
    if (!options.scripts)
        return character.scripts.all();
    std::vector<Script> scripts;
    for (const auto& name : entriesOf(options.scripts)) {
        Character owner = character;
        scripts.push_back(takeScript(owner, options.character, name));
    }
    return scripts;
}

std::vector<const Preset*> presetsOf(const Character& character, const ClipsOptions& options) {
    std::vector<const Preset*> presets;
    if (!options.presets)
        for (const Preset& preset : character.presets)
            presets.push_back(&preset);
    if (presets.empty())
        for (const auto& name : entriesOf(options.presets))
            presets.push_back(name == "none" && !findNamed(character.presets, "none")
                                  ? nullptr
                                  : choosePreset(character, options.character, name));
    return presets;
}

int renderSet(const ClipsOptions& options) {
    ClipSet set{.filming = options.film.filming(),
                .format = clipFormats.at(choiceOption("--format", options.format, clipFormats)),
                .folder = toQt(options.output),
                .hasControl = options.control,
                .isBlind = options.blind,
                .hasPage = options.page};
    set.filming.rate = numberOption("--rate", options.rate, 1, 240);
    set.filming.voice = !options.noVoice;
    set.character = std::make_shared<const Character>(loadCharacter(options.character));
    if (options.duration)
        set.duration = toMicros(timeOption("--duration", *options.duration, set.character->day, 0.001));
    for (const auto& text : entriesOf(options.intensities))
        set.intensities.push_back(numberOption("--intensities", text.value_or(""), 0, 10));
    set.scripts = scriptsOf(*set.character, options);
    set.presets = presetsOf(*set.character, options);
    for (const auto& look : entriesOf(options.looks))
        set.looks.push_back({chooseAppearance(*set.character, options.character, look, options.film)});
    if (const QString problem = clipSetProblem(set); !problem.isEmpty())
        throw std::runtime_error(problem.toStdString());
    for (ClipSet::Face& look : set.looks)
        look.rig = loadRig(look.appearance);

    RenderSession session;
    withProgress([&](const Progress& progress) { writeClipSet(set, session.painter(), progress); });
    print(fmt::format("{}, listed in {}\n", countOf(set.count(), "clip"), set.manifestPath().toStdString()));
    return 0;
}

} // namespace

Subcommand clipsSubcommand() {
    const auto options = std::make_shared<ClipsOptions>();
    std::vector<Flag> flags{
        characterArgument(options->character),
        {"--scripts", &options->scripts, "A,B", "Its scripts, or script files (default: all of its own)"},
        {"--presets", &options->presets, "A,B", "Its presets, or none (default: each)"},
        {"--looks", &options->looks, "A,B",
         "youth, man, woman, cat, monkey or avatars' files (default: the character's)"},
        {"--intensities", &options->intensities, "A,B", "Factors on its impulses, signals and poses (default: 1)"},
        {"--duration", &options->duration, "SECONDS", "Of every clip, from its start (default: its script's)"},
        {"--format", &options->format, "F", "mp4, webm, or png for a folder of frames (default: mp4)"},
        {"--rate", &options->rate, "HZ", "Frames a second (default: 30)"},
        {"--control", &options->control, "", "Add a neutral clip of each look, in which nothing happens"},
        {"--blind", &options->blind, "", "Give the clips names that only the manifest explains"},
        {"--page", &options->page, "", "Add a page that shows them in random order, and asks for ratings"},
        {"--no-voice", &options->noVoice, "", "Leave out the sound"}};
    options->film.addTo(flags, "In pixels (default: 640x480)");
    flags.push_back({"-o,--output", &options->output, "FOLDER", "A new or empty folder", isRequired});
    return {"clips", "A stimulus set: a clip for each script, preset, look and intensity, and a manifest", flags,
            [options] { return renderSet(*options); }};
}

} // namespace durative
