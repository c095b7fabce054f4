#include "viewers/film/video.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace durative {

namespace {

[[noreturn]] void refuseClip(const QString& reason) {
    throw std::runtime_error(reason.toStdString());
}

bool hasSound(const Footage& footage, const Filming& filming) {
    return filming.voice &&
           std::ranges::any_of(footage.runs, [](const Run* run) { return !run->lived->lines.empty(); });
}

void writeVoice(const Footage& footage, const QString& path, const Progress& progress) {
    for (const Run* run : footage.runs)
        if (const std::string problem = speechProblem(*run->character, *run->lived); !problem.empty())
            refuseClip(QObject::tr("%1. Mend that, or leave the voice out.").arg(QString::fromStdString(problem)));
    writeFile(pathFromUtf8(path.toStdString()), wavBytes(footage.sound(progress)));
}

void forEachFrame(const Footage& footage, const Filming& filming, const Progress& progress,
                  const std::function<void(std::int64_t, const QImage&)>& take) {
    const std::int64_t count = clipFrames(footage.duration, filming.rate);
    for (std::int64_t frame = 0; frame < count; ++frame) {
        progress(static_cast<double>(frame) / static_cast<double>(count));
        take(frame, footage.pictureAt(toMicros(static_cast<double>(frame) / filming.rate)));
    }
}

/// Colours are converted and tagged as BT.709, so that every player shows the same background.
QStringList encoderArguments(const Filming& filming, const QString& voice, const QString& output) {
    const bool hasAlpha = filming.background.alpha() < 255;
    const bool isProRes = hasAlpha && output.endsWith(".mov");
    QStringList arguments =
        QString("-nostdin -loglevel error -f rawvideo -pixel_format rgba -video_size %1x%2 -framerate %3 -i pipe:0")
            .arg(filming.size.width())
            .arg(filming.size.height())
            .arg(QString::number(filming.rate, 'g', 10))
            .split(' ');
    if (!voice.isEmpty())
        arguments << QStringList{"-i", "file:" + voice, "-ar", "48000"};
    const char* pixels = isProRes ? "yuva444p10le" : hasAlpha ? "yuva420p" : "yuv420p";
    arguments << QStringList{"-vf", "scale=out_color_matrix=bt709", "-pix_fmt", pixels};
    arguments << QStringList{"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"};
    if (isProRes)
        arguments << QStringList{"-c:v", "prores_ks", "-profile:v", "4444"};
    else if (hasAlpha || output.endsWith(".webm"))
        arguments << QStringList{"-c:v", "libvpx-vp9", "-crf", "18", "-b:v", "0"};
    else
        arguments << QStringList{"-crf", "18"};
    return arguments << "file:" + output;
}

} // namespace

QString videoProblem() {
    return QStandardPaths::findExecutable("ffmpeg").isEmpty()
               ? QObject::tr("A video needs ffmpeg, which is not installed (on Debian: apt install ffmpeg).")
               : QString();
}

Footage footageOf(const FilmedFace& filmedFace, const ActedRun& act, const Filming& filming) {
    return {act.duration,
            [&filmedFace, &act, &filming](Micros time) { return stillOf(filmedFace, act, time, filming); },
            {&act},
            [&act](const Progress& progress) { return act.sound(progress); }};
}

std::int64_t clipFrames(Micros duration, double rate) {
    constexpr double mostFrames = 999'999;
    const double count = std::max(1.0, std::ceil(toSeconds(duration) * rate - 1e-6));
    if (count > mostFrames)
        refuseClip(
            QObject::tr("The clip would pass the limit of 999,999 frames. Lower the rate or shorten the script."));
    return static_cast<std::int64_t>(count);
}

void writeVideo(const Footage& footage, const Filming& filming, const QString& path, const Progress& progress) {
    constexpr int pollMilliseconds = 100;
    const QFileInfo target(path);
    if (!videoProblem().isEmpty())
        refuseClip(videoProblem());
    if (!QStringList{"mp4", "mov", "mkv", "webm"}.contains(target.suffix().toLower()))
        refuseClip(QObject::tr("%1: end a video's name in .mp4, .mov, .mkv or .webm").arg(path));
    if (filming.size.width() % 2 != 0 || filming.size.height() % 2 != 0)
        refuseClip(QObject::tr("A video's width and height must be even."));
    if (filming.background.alpha() < 255 && target.suffix().toLower() == "mp4")
        refuseClip(QObject::tr("An MP4 cannot be transparent. Choose a colour, or end the name in .webm or .mov."));
    checkOutput(pathFromUtf8(path.toStdString()));
    const QTemporaryDir scratch(
        target.absoluteDir().filePath(".durative-XXXXXX")); // beside it, so that a rename is all
    if (!scratch.isValid())
        refuseClip(QObject::tr("%1: cannot write it: %2").arg(path, scratch.errorString()));
    const QString voice = hasSound(footage, filming) ? scratch.filePath("voice.wav") : QString();
    const QString output = scratch.filePath("video." + target.suffix().toLower());
    if (!voice.isEmpty())
        writeVoice(footage, voice, partOf(progress, 0, 0.03));

    QProcess ffmpeg;
    const auto stop = qScopeGuard([&ffmpeg] {
        ffmpeg.kill();
        ffmpeg.waitForFinished();
    });
    const auto fail = [&] {
        progress(1); // Ctrl+C reaches ffmpeg too, and is no failure
        ffmpeg.waitForFinished();
        const QString words = QString::fromLocal8Bit(ffmpeg.readAllStandardError()).trimmed();
        refuseClip(QObject::tr("ffmpeg failed: %1").arg(words.isEmpty() ? ffmpeg.errorString() : words.right(600)));
    };
    ffmpeg.start("ffmpeg", encoderArguments(filming, voice, output));
    if (!ffmpeg.waitForStarted())
        fail();
    double done = 0;
    const Progress remembered = [&](double share) { progress(done = 0.03 + 0.96 * share); };
    forEachFrame(footage, filming, remembered, [&](std::int64_t, const QImage& picture) {
        const QImage pixels = picture.convertToFormat(QImage::Format_RGBA8888);
        ffmpeg.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
        while (ffmpeg.bytesToWrite() > 0 && ffmpeg.state() == QProcess::Running)
            if (!ffmpeg.waitForBytesWritten(pollMilliseconds))
                progress(done);
        if (ffmpeg.state() != QProcess::Running)
            fail();
    });
    ffmpeg.closeWriteChannel();
    while (ffmpeg.state() == QProcess::Running && !ffmpeg.waitForFinished(pollMilliseconds))
        progress(done);
    if (ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0)
        fail();
    std::error_code error;
    std::filesystem::rename(pathFromUtf8(output.toStdString()), pathFromUtf8(path.toStdString()), error);
    if (error)
        refuseClip(QObject::tr("%1: cannot write it: %2").arg(path, QString::fromStdString(error.message())));
}

void writeFrames(const Footage& footage, const Filming& filming, const QString& folder, const Progress& progress) {
    const QDir frames(folder);
    if (!frames.mkpath("."))
        refuseClip(QObject::tr("%1: cannot make this folder").arg(folder));
    if (hasSound(footage, filming))
        writeVoice(footage, frames.filePath("voice.wav"), partOf(progress, 0, 0));
    forEachFrame(footage, filming, progress, [&](std::int64_t frame, const QImage& picture) {
        savePicture(picture, frames.filePath(QString("%1.png").arg(frame, 6, 10, QChar('0'))));
    });
}

} // namespace durative
