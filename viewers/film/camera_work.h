#pragma once

#include "core/face/acting/acted_run.h"
#include "viewers/face/face_painter.h"
#include <QColor>

namespace durative {

/// How pictures of an act are taken. The same settings give the same pictures.
struct Filming {
    QSize size{640, 480};
    double rate = 30;
    /// It may be transparent, except in an MP4.
    QColor background{0x3a, 0x44, 0x54};
    bool subtitles = true;
    bool voice = true;
    ActingOptions acting;
    Camera camera;
};

/// A face, and what draws it.
struct FilmedFace {
    FacePainter& painter;
    std::shared_ptr<const Rig> rig;
};

QImage portrait(const FilmedFace& filmedFace, const Pose& pose, const Filming& filming, const QString& caption = {});

/// Takes away the resting smile where the filming says so. Only the built-in head has one.
Pose drawnPose(const Character& character, const Pose& pose, const Filming& filming);

QImage stillOf(const FilmedFace& filmedFace, const ActedRun& act, Micros time, const Filming& filming);

/// The format is the name's: JPEG or WebP, else PNG. Throws `FileError`.
void savePicture(const QImage& picture, const QString& path);

} // namespace durative
