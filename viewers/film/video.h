#pragma once

#include "viewers/film/camera_work.h"

namespace durative {

/// Why no video can be made here; empty where ffmpeg is installed.
QString videoProblem();

/// The frames of a clip are at k / rate, from 0 up to its duration. There is at least one.
std::int64_t clipFrames(const ActedRun& act, double rate);

/// The name's suffix chooses the container: .mp4, .mov, .mkv or .webm. The file appears whole or not at all.
/// Throws `std::runtime_error`, naming the cause.
void writeVideo(const FilmedFace& filmedFace, const ActedRun& act, const Filming& filming, const QString& path,
                const Progress& progress);

/// Into a folder: 000000.png and so on, and voice.wav where there is speech.
void writeFrames(const FilmedFace& filmedFace, const ActedRun& act, const Filming& filming, const QString& folder,
                 const Progress& progress);

} // namespace durative
