#include "viewers/film/clip_set.h"
#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/base/random.h"
#include "core/base/utf8.h"
#include "core/face/head/built_in_figure.h"
#include "core/model/fields.h"
#include "viewers/face/face_model.h"
#include "viewers/film/video.h"
#include "viewers/theme/text.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QtMath>
#include <fmt/format.h>
#include <set>

namespace durative {

namespace {

struct Clip {
    const Appearance* appearance = nullptr;
    const Script* script = nullptr;
    const Preset* preset = nullptr;
    double intensity = 1;
};

std::vector<Clip> clipsOf(const ClipSet& set, const Appearance& appearance, const Script& control) {
    std::vector<Clip> clips;
    for (const Script& script : set.scripts)
        for (const Preset* preset : set.presets)
            for (const double intensity : set.intensities)
                clips.push_back({&appearance, &script, preset, intensity});
    if (set.hasControl)
        clips.push_back({&appearance, &control, nullptr, 0});
    return clips;
}

/// Of letters, digits and dashes, so that no name can lead out of the folder, and unlike those taken in any case.
QString clipName(const Clip& clip, std::set<QString>& taken) {
    const auto safe = [](const std::string& name) { return toQt(fileStemFor(name, 20)); };
    QStringList parts{clip.script->name.empty() ? "script" : safe(clip.script->name),
                      clip.preset ? safe(clip.preset->name) : QString(), safe(lookName(*clip.appearance)),
                      toQt(formatNumber(std::round(clip.intensity * 1e4) / 100))};
    parts.removeAll(QString());
    QString name = parts.join('_');
    for (int number = 2; !taken.insert(name.toLower()).second; ++number)
        name = parts.join('_') + '_' + QString::number(number);
    return name;
}

/// "clip-07" and so on, in an order that tells nothing.
QStringList blindNames(const ClipSet& set) {
    const auto count = static_cast<qsizetype>(set.count());
    QStringList names;
    Random dice(hashOfBytes(set.character->name) + set.filming.acting.idleSeed);
    for (qsizetype number = 1; number <= count; ++number)
        names.insert(static_cast<qsizetype>(dice.below(number)),
                     "clip-" + QString::number(number).rightJustified(QString::number(count).size(), '0'));
    return names;
}

void writePage(const QDir& folder, QStringList files) {
    for (const QFileInfo& part : QDir(":/perception").entryInfoList()) {
        QFile file(part.filePath());
        file.open(QIODevice::ReadOnly);
        writeFile(pathFromUtf8(folder.filePath(part.fileName()).toStdString()), file.readAll().toStdString());
    }
    files.sort(); // the order in which they were made would tell what they show
    writeFile(pathFromUtf8(folder.filePath("clips.js").toStdString()),
              "window.clips = " + QJsonDocument(QJsonArray::fromStringList(files)).toJson().trimmed().toStdString() +
                  ";\n");
}

std::string manifestRow(const QString& file, const Clip& clip, const ActedRun& act, const Filming& filming) {
    const Appearance& appearance = *clip.appearance;
    return csvRow(file.toStdString(), clip.script->name, act.name, lookName(*clip.appearance),
                  appearance.avatar.empty()
                      ? csvNumber(appearance.likeness.skin.value_or(ownSkinTone(appearance.likeness.look)))
                      : CsvNumber(),
                  clip.intensity, csvTime(act.duration), clipFrames(act.duration, filming.rate), filming.rate,
                  filming.size.width(), filming.size.height(),
                  filming.background.alpha() == 0 ? "transparent" : filming.background.name().toStdString(),
                  std::round(qRadiansToDegrees(filming.camera.yaw) * 1e6) / 1e6, filming.camera.zoom, filming.voice,
                  filming.subtitles, filming.acting.idleMotion, filming.acting.idleSeed, filming.acting.restingSmile,
                  DURATIVE_VERSION);
}

} // namespace

std::string lookName(const Appearance& appearance) {
    return appearance.avatar.empty() ? std::string(lookNames.at(static_cast<std::size_t>(appearance.likeness.look)))
                                     : QFileInfo(toQt(appearance.avatar)).completeBaseName().toStdString();
}

QString clipSetProblem(const ClipSet& set) {
    constexpr std::size_t mostClips = 10'000;
    if (set.format != "png" && !videoProblem().isEmpty())
        return QObject::tr("%1 The format png needs none.").arg(videoProblem());
    if (set.format == "mp4" && set.filming.background.alpha() < 255)
        return QObject::tr("An MP4 cannot be transparent. Choose a colour, WebM, or frames as PNG.");
    if (set.format == "png" && set.hasPage)
        return QObject::tr("The page shows videos. Choose MP4 or WebM.");
    if (set.folder.isEmpty())
        return QObject::tr("Name a folder for the clips.");
    if (const QDir folder(set.folder); folder.exists() && !folder.isEmpty())
        return QObject::tr("%1: this folder is not empty; name a new one, so that two sets are never mixed")
            .arg(set.folder);
    if (set.count() > mostClips)
        return QObject::tr("%1 clips are more than the limit of %2").arg(set.count()).arg(mostClips);
    return {};
}

void writeClipSet(const ClipSet& set, FacePainter& painter, const Progress& progress) {
    const QDir folder(set.folder);
    if (!folder.mkpath("."))
        throw FileError(folder.path().toStdString() + ": cannot make this folder");
    std::string manifest = "file,script,preset,look,skin,intensity,duration,frames,rate,width,height,background,yaw,"
                           "zoom,voice,subtitles,idle,seed,resting_smile,version\n";
    const bool asFrames = set.format == "png";
    const double share = 1.0 / static_cast<double>(set.count());
    const Script control{.name = "neutral control", .statedDuration = set.scripts.front().duration()};
    const QStringList blind = blindNames(set);
    std::set<QString> taken;
    QStringList files;
    for (const ClipSet::Face& look : set.looks) {
        const auto dressed = std::make_shared<Character>(*set.character);
        dressed->appearance = look.appearance; // which also chooses the voice
        const FilmedFace filmedFace{painter, look.rig ? look.rig : rigFor(look.appearance, {})};
        for (const Clip& clip : clipsOf(set, look.appearance, control)) {
            const double before = share * static_cast<double>(files.size());
            ActedRun act =
                durative::act({dressed, std::make_shared<const Script>(atIntensity(*clip.script, clip.intensity)),
                               clip.preset ? clip.preset->name : ""},
                              partOf(progress, before, before));
            act.duration = set.duration.value_or(act.duration);
            const QString file = (set.isBlind ? blind[files.size()] : clipName(clip, taken)) +
                                 (asFrames ? QString() : '.' + toQt(set.format));
            files << file;
            (asFrames ? writeFrames : writeVideo)(footageOf(filmedFace, act, set.filming), set.filming,
                                                  folder.filePath(file), partOf(progress, before, before + share));
            manifest += manifestRow(file, clip, act, set.filming);
            writeFile(pathFromUtf8(set.manifestPath().toStdString()), manifest);
        }
    }
    if (set.hasPage)
        writePage(folder, files);
}

} // namespace durative
