#include "app/cli/terminal.h"
#include "app/render/film_flags.h"
#include "core/head/built_in_head.h"
#include "core/io/files.h"
#include "core/io/numbers.h"
#include "core/model/fields.h"
#include "viewers/film/video.h"
#include "viewers/theme/text.h"
#include <QDir>
#include <QRegularExpression>
#include <QtMath>
#include <fmt/format.h>
#include <set>

namespace durative {

namespace {

constexpr std::size_t mostClips = 10'000;
constexpr std::array<std::string_view, 3> clipFormats{"mp4", "webm", "png"};

struct ClipsOptions {
    std::string character;
    std::optional<std::string> scripts;
    std::optional<std::string> presets;
    std::optional<std::string> looks;
    std::optional<std::string> intensities = "1";
    std::string rate = "30";
    std::string format = "mp4";
    bool noVoice = false;
    FilmFlags film{.size = "640x480"};
    std::string output;
};

struct Cast {
    std::string name;
    /// With the appearance, which also chooses the voice.
    std::shared_ptr<const Character> character;
    std::shared_ptr<const Rig> rig;
};

struct Clip {
    const Cast* cast = nullptr;
    const Script* script = nullptr;
    const Preset* preset = nullptr;
    double intensity = 1;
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
    if (!options.scripts && character.scripts.empty())
        throw std::runtime_error(options.character + ": it has no script; name a script file with --scripts");
    if (!options.scripts)
        return character.scripts;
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

std::vector<Cast> castsOf(const Character& character, const ClipsOptions& options) {
    std::vector<Cast> casts;
    for (const auto& look : entriesOf(options.looks)) {
        const auto dressed = std::make_shared<Character>(character);
        const Appearance& appearance = dressed->appearance =
            chooseAppearance(character, options.character, look, options.film.skin);
        const std::string name =
            appearance.avatar.empty()
                ? std::string(
                      specOf(ElementType::Face).field("look")->choices[static_cast<std::size_t>(appearance.look)])
                : QFileInfo(toQt(appearance.avatar)).completeBaseName().toStdString();
        casts.push_back({name, dressed, loadRig(appearance)});
    }
    return casts;
}

/// Of letters, digits and dashes, so that no name can lead out of the folder, and unlike those taken in any case.
QString clipName(const Clip& clip, std::set<QString>& taken) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    const auto safe = [](const std::string& name) {
        return toQt(name).split(unsafe, Qt::SkipEmptyParts).join('-').left(20);
    };
    QStringList parts{clip.script->name.empty() ? "script" : safe(clip.script->name),
                      clip.preset ? safe(clip.preset->name) : QString(), safe(clip.cast->name),
                      toQt(formatNumber(std::round(clip.intensity * 1e4) / 100))};
    parts.removeAll(QString());
    QString name = parts.join('_');
    for (int number = 2; !taken.insert(name.toLower()).second; ++number)
        name = parts.join('_') + '_' + QString::number(number);
    return name;
}

std::string manifestRow(const QString& file, const Clip& clip, const Act& act, const Filming& filming) {
    const Appearance& appearance = clip.cast->character->appearance;
    return fmt::format(
        "{},{},{},{},{},{},{},{},{},{},{},{},{},{},{:d},{:d},{:d},{},{:d},{}\n", csvText(file.toStdString()),
        csvText(clip.script->name), csvText(act.name), csvText(clip.cast->name),
        appearance.avatar.empty() ? formatNumber(appearance.skin.value_or(ownSkinTone(appearance.look))) : "",
        formatNumber(clip.intensity), formatTime(act.duration), clipFrames(act, filming.rate),
        formatNumber(filming.rate), filming.size.width(), filming.size.height(),
        filming.background.alpha() == 0 ? "transparent" : filming.background.name().toStdString(),
        formatNumber(std::round(qRadiansToDegrees(filming.camera.yaw) * 1e6) / 1e6), formatNumber(filming.camera.zoom),
        filming.voice, filming.subtitles, filming.acting.idleMotion, filming.acting.idleSeed,
        filming.acting.restingSmile, DURATIVE_VERSION);
}

void renderClips(std::span<const Clip> clips, const Filming& filming, std::string_view format, const QDir& folder) {
    RenderSession session;
    if (!folder.mkpath("."))
        throw FileError(folder.path().toStdString() + ": cannot make this folder");
    std::string manifest = "file,script,preset,look,skin,intensity,duration,frames,rate,width,height,background,yaw,"
                           "zoom,voice,subtitles,idle,seed,resting_smile,version\n";
    std::set<QString> taken;
    withProgress([&](const Progress& progress) {
        for (const Clip& clip : clips) {
            const double share = 1.0 / static_cast<double>(clips.size());
            const double before = share * static_cast<double>(&clip - clips.data());
            const Act act = performAct(clip.cast->character, atIntensity(*clip.script, clip.intensity), clip.preset,
                                       partOf(progress, before, before));
            const QString file = clipName(clip, taken) + (format == "png" ? QString() : '.' + toQt(format));
            (format == "png" ? writeFrames : writeVideo)({session.painter(), clip.cast->rig}, act, filming,
                                                         folder.filePath(file),
                                                         partOf(progress, before, before + share));
            manifest += manifestRow(file, clip, act, filming);
            writeFile(QFile::encodeName(folder.filePath("manifest.csv")).toStdString(), manifest);
        }
    });
}

int renderSet(const ClipsOptions& options) {
    Filming filming = options.film.filming();
    filming.rate = numberOption("--rate", options.rate, 1, 240);
    filming.voice = !options.noVoice;
    const std::string_view format = clipFormats.at(choiceOption("--format", options.format, clipFormats));
    if (format != "png" && !videoProblem().isEmpty())
        throw std::runtime_error(videoProblem().toStdString() + " --format png needs none.");
    const QDir folder(toQt(options.output));
    if (folder.exists() && !folder.isEmpty())
        throw std::runtime_error(options.output +
                                 ": this folder is not empty; name a new one, so that two sets are never mixed");
    std::vector<double> intensities;
    for (const auto& text : entriesOf(options.intensities))
        intensities.push_back(numberOption("--intensities", text.value_or(""), 0, 10));

    const Character character = loadCharacter(options.character);
    const std::vector<Script> scripts = scriptsOf(character, options);
    const std::vector<const Preset*> presets = presetsOf(character, options);
    if (const std::size_t count =
            entriesOf(options.looks).size() * scripts.size() * presets.size() * intensities.size();
        count > mostClips)
        throw std::runtime_error(fmt::format("durative: {} clips are more than the limit of {}", count, mostClips));
    const std::vector<Cast> casts = castsOf(character, options);
    std::vector<Clip> clips;
    for (const Cast& cast : casts)
        for (const Script& script : scripts)
            for (const Preset* preset : presets)
                for (const double intensity : intensities)
                    clips.push_back({&cast, &script, preset, intensity});
    renderClips(clips, filming, format, folder);
    print(fmt::format("{} clip{}, listed in {}\n", clips.size(), clips.size() == 1 ? "" : "s",
                      folder.filePath("manifest.csv").toStdString()));
    return 0;
}

} // namespace

Subcommand clipsSubcommand() {
    const auto options = std::make_shared<ClipsOptions>();
    std::vector<Flag> flags{
        characterArgument(options->character),
        {"--scripts", &options->scripts, "A,B", "Its scripts, or script files (default: all of its own)"},
        {"--presets", &options->presets, "A,B", "Its presets, or none (default: each)"},
        {"--looks", &options->looks, "A,B", "youth, man, woman or avatars' files (default: the character's)"},
        {"--intensities", &options->intensities, "A,B", "Factors on its impulses, signals and poses (default: 1)"},
        {"--format", &options->format, "F", "mp4, webm, or png for a folder of frames (default: mp4)"},
        {"--rate", &options->rate, "HZ", "Frames a second (default: 30)"},
        {"--no-voice", &options->noVoice, "", "Leave out the sound"}};
    options->film.addTo(flags, "In pixels (default: 640x480)");
    flags.push_back({"-o,--output", &options->output, "FOLDER", "A new or empty folder", isRequired});
    return {"clips", "A stimulus set: a clip for each script, preset, look and intensity, and a manifest", flags,
            [options] { return renderSet(*options); }};
}

} // namespace durative
