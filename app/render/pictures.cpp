#include "app/cli/run_flags.h"
#include "app/cli/terminal.h"
#include "app/render/film_flags.h"
#include "core/base/paths.h"
#include "viewers/film/contact_sheet.h"
#include "viewers/film/scene_film.h"
#include "viewers/theme/text.h"

namespace durative {

namespace {

struct PictureOptions {
    RunFlags run;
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
    /// One character's, or of a whole scene its first actor's.
    RunSpec spec;
    FilmedFace filmedFace;
    Filming filming;
    const Progress& progress;
    /// Null unless it is a whole scene.
    const ActedScene* scene;
    const Rigs& rigs;

    [[nodiscard]] ActedRun act(const std::string& preset) const {
        return durative::act({spec.character, spec.script, preset}, partOf(progress, 0, 0));
    }
    void film(const std::function<void(const Footage&)>& use) const {
        use(scene ? footageOf(filmedFace.painter, *scene, rigs, filming)
                  : footageOf(filmedFace, act(spec.preset), filming));
    }
    [[nodiscard]] QString path() const { return toQt(options.output); }
};

int takePictures(const PictureOptions& options, bool isSheet, void (*take)(const Sitting&)) {
    Filming filming = options.film.filming();
    filming.rate = numberOption("--rate", options.rate, 1, 240);
    filming.voice = !options.noVoice;
    std::string file = options.run.file;
    std::unique_ptr<ActedScene> whole;
    RunSpec spec;
    if (isSceneFile(file)) {
        StagedScene staged = options.run.stage();
        const bool isWhole = !options.run.actor && !isSheet;
        refuseIf(isWhole && (options.look || options.film.skin || options.film.framing),
                 "each actor of a scene has its own look; leave out --look, --skin and --framing", file);
        const std::size_t actor = isWhole ? 0 : chooseActor(*staged.scene, file, options.run.actor);
        spec = staged.runs[actor];
        file = utf8Of(staged.scene->actors[actor].file);
        if (isWhole)
            whole = std::make_unique<ActedScene>(act(std::move(staged)));
    } else {
        spec = options.run.load();
    }
    const auto character = std::make_shared<Character>(*spec.character);
    character->appearance = chooseAppearance(*character, file, options.look, options.film);
    spec.character = character;
    const Rigs rigs = whole ? rigsOf(*whole->scene) : Rigs{loadRig(character->appearance)};
    checkOutput(pathFromUtf8(options.output));
    RenderSession session;
    withProgress([&](const Progress& progress) {
        take({options, spec, {session.painter(), rigs.front()}, filming, progress, whole.get(), rigs});
    });
    return 0;
}

/// With the flags that all of these have, after its own.
Subcommand pictureCommand(const char* name, const char* summary, const std::shared_ptr<PictureOptions>& options,
                          std::vector<Flag> flags, bool isSheet, void (*take)(const Sitting&)) {
    options->film.size = isSheet ? "240x280" : "640x480";
    flags.push_back({"--look", &options->look, "LOOK",
                     "youth, man, woman, cat, monkey or an avatar's file (default: the character's)"});
    options->film.addTo(flags, isSheet ? "Of each face (default: 240x280)" : "In pixels (default: 640x480)");
    flags.push_back({"-o,--output", &options->output, "FILE", "The file to write", isRequired});
    return {name, summary, flags, [options, isSheet, take] { return takePictures(*options, isSheet, take); }};
}

} // namespace

Subcommand stillSubcommand() {
    const auto options = std::make_shared<PictureOptions>();
    return pictureCommand(
        "still", "A picture of the face, or of a scene's faces, at one time", options,
        options->run.before({{"--at", &options->at, "T", "When, in seconds", isRequired}}), false,
        [](const Sitting& sitting) {
            const Micros at = toMicros(timeOption("--at", sitting.options.at, sitting.spec.character->day));
            sitting.film([&](const Footage& footage) { savePicture(footage.pictureAt(at), sitting.path()); });
        });
}

Subcommand sheetSubcommand() {
    const auto options = std::make_shared<PictureOptions>();
    std::vector<Flag> flags = options->run.before({});
    std::ranges::find(flags, std::string_view("--preset"), &Flag::name)->help = "One preset (default: each)";
    return pictureCommand("sheet", "A contact sheet of a script, with a row for each preset", options, flags, true,
                          [](const Sitting& sitting) {
                              std::vector<ActedRun> acts;
                              if (sitting.spec.preset.empty() && !sitting.options.run.actor)
                                  for (const Preset& preset : sitting.spec.character->presets)
                                      acts.push_back(sitting.act(preset.name));
                              if (acts.empty())
                                  acts.push_back(sitting.act(sitting.spec.preset));
                              savePicture(scriptSheet(sitting.filmedFace, acts, sitting.filming, sitting.progress),
                                          sitting.path());
                          });
}

Subcommand expressionsSubcommand() {
    const auto options = std::make_shared<PictureOptions>();
    return pictureCommand(
        "expressions", "A contact sheet of the expressions: full, half, speaking and blinking", options,
        {characterArgument(options->run.file), actorFlag(options->run.actor)}, true, [](const Sitting& sitting) {
            savePicture(expressionSheet(sitting.filmedFace, *sitting.spec.character, sitting.filming, sitting.progress),
                        sitting.path());
        });
}

Subcommand videoSubcommand() {
    const auto options = std::make_shared<PictureOptions>();
    return pictureCommand("video", "A video with sound, through ffmpeg: .mp4, .mov, .mkv or .webm", options,
                          options->run.before({{"--rate", &options->rate, "HZ", "Frames a second (default: 30)"},
                                               {"--no-voice", &options->noVoice, "", "Leave out the sound"}}),
                          false, [](const Sitting& sitting) {
                              sitting.film([&](const Footage& footage) {
                                  writeVideo(footage, sitting.filming, sitting.path(), sitting.progress);
                              });
                          });
}

} // namespace durative
