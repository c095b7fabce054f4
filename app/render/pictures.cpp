#include "app/cli/terminal.h"
#include "app/render/film_flags.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "viewers/film/contact_sheet.h"
#include "viewers/film/video.h"
#include "viewers/theme/text.h"

namespace durative {

namespace {

struct PictureOptions {
    std::string character;
    std::optional<std::string> script;
    std::optional<std::string> preset;
    std::optional<std::string> look;
    std::string at = "0";
    std::string rate = "30";
    bool noVoice = false;
    FilmFlags film;
    std::string output;
};

/// What one command takes pictures of.
struct Sitting {
    const PictureOptions& options;
    std::shared_ptr<const Character> character;
    const Script& script;
    const Preset* preset;
    FilmedFace filmedFace;
    Filming filming;
    const Progress& progress;

    [[nodiscard]] ActedRun act(const Preset* under) const {
        return durative::act({character, borrowed(script), under ? under->name : ""}, partOf(progress, 0, 0));
    }
    [[nodiscard]] QString path() const { return toQt(options.output); }
};

int takePictures(const PictureOptions& options, void (*take)(const Sitting&)) {
    Filming filming = options.film.filming();
    filming.rate = numberOption("--rate", options.rate, 1, 240);
    filming.voice = !options.noVoice;
    const auto character = std::make_shared<Character>(loadCharacter(options.character));
    const Preset* preset = choosePreset(*character, options.character, options.preset);
    const Script script = takeScript(*character, options.character, options.script);
    character->appearance = chooseAppearance(*character, options.character, options.look, options.film.skin);
    const std::shared_ptr<const Rig> rig = loadRig(character->appearance);
    checkOutput(pathFromUtf8(options.output));
    RenderSession session;
    withProgress([&](const Progress& progress) {
        take({options, character, script, preset, {session.painter(), rig}, filming, progress});
    });
    return 0;
}

/// With the flags that all of these have, after its own.
Subcommand pictureCommand(const char* name, const char* summary, const std::shared_ptr<PictureOptions>& options,
                          std::vector<Flag> flags, bool isSheet, void (*take)(const Sitting&)) {
    options->film.size = isSheet ? "240x280" : "640x480";
    flags.insert(flags.begin(), characterArgument(options->character));
    flags.push_back(
        {"--look", &options->look, "LOOK", "youth, man, woman or an avatar's file (default: the character's)"});
    options->film.addTo(flags, isSheet ? "Of each face (default: 240x280)" : "In pixels (default: 640x480)");
    flags.push_back({"-o,--output", &options->output, "FILE", "The file to write", isRequired});
    return {name, summary, flags, [options, take] { return takePictures(*options, take); }};
}

} // namespace

Subcommand stillSubcommand() {
    const auto options = std::make_shared<PictureOptions>();
    return pictureCommand(
        "still", "A picture of the face at one time", options,
        {scriptFlag(options->script),
         presetFlag(options->preset),
         {"--at", &options->at, "T", "When, in seconds", isRequired}},
        false, [](const Sitting& sitting) {
            const Micros at =
                toMicros(timeOption("--at", sitting.options.at, sitting.character->day, 0, limits::magnitude));
            savePicture(stillOf(sitting.filmedFace, sitting.act(sitting.preset), at, sitting.filming), sitting.path());
        });
}

Subcommand sheetSubcommand() {
    const auto options = std::make_shared<PictureOptions>();
    return pictureCommand(
        "sheet", "A contact sheet of a script, with a row for each preset", options,
        {scriptFlag(options->script), {"--preset", &options->preset, "NAME", "One preset (default: each)"}}, true,
        [](const Sitting& sitting) {
            std::vector<ActedRun> acts;
            for (const Preset& preset : sitting.character->presets)
                if (!sitting.preset || sitting.preset == &preset)
                    acts.push_back(sitting.act(&preset));
            if (acts.empty())
                acts.push_back(sitting.act(nullptr));
            savePicture(scriptSheet(sitting.filmedFace, acts, sitting.filming, sitting.progress), sitting.path());
        });
}

Subcommand expressionsSubcommand() {
    return pictureCommand(
        "expressions", "A contact sheet of the expressions: full, half, speaking and blinking",
        std::make_shared<PictureOptions>(), {}, true, [](const Sitting& sitting) {
            savePicture(expressionSheet(sitting.filmedFace, *sitting.character, sitting.filming, sitting.progress),
                        sitting.path());
        });
}

Subcommand videoSubcommand() {
    const auto options = std::make_shared<PictureOptions>();
    return pictureCommand("video", "A video with sound, through ffmpeg: .mp4, .mov, .mkv or .webm", options,
                          {scriptFlag(options->script),
                           presetFlag(options->preset),
                           {"--rate", &options->rate, "HZ", "Frames a second (default: 30)"},
                           {"--no-voice", &options->noVoice, "", "Leave out the sound"}},
                          false, [](const Sitting& sitting) {
                              writeVideo(sitting.filmedFace, sitting.act(sitting.preset), sitting.filming,
                                         sitting.path(), sitting.progress);
                          });
}

} // namespace durative
