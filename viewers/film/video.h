#pragma once

#include "viewers/film/camera_work.h"

namespace durative {

/// Why no video can be made here; empty where ffmpeg is installed.
QString videoProblem();

/// What is filmed. It refers to what it was made from.
struct Footage {
    Micros duration = 0;
    std::function<QImage(Micros time)> pictureAt;
    /// Those whose lines are spoken, and their sound.
    std::vector<const Run*> runs;
    std::function<Sound(const Progress&)> sound;
};

Footage footageOf(const FilmedFace& filmedFace, const ActedRun& act, const Filming& filming);

/// The frames of a clip are at k / rate, from 0 up to its duration. There is at least one.
std::int64_t clipFrames(Micros duration, double rate);

/// The name's suffix chooses the container: .mp4, .mov, .mkv or .webm. The file appears whole or not at all.
/// Throws `std::runtime_error`, naming the cause.
void writeVideo(const Footage& footage, const Filming& filming, const QString& path, const Progress& progress);

/// Into a folder: 000000.png and so on, and voice.wav where there is speech.
void writeFrames(const Footage& footage, const Filming& filming, const QString& folder, const Progress& progress);

} // namespace durative
