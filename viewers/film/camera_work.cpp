#include "viewers/film/camera_work.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/face/pose/still_poses.h"
#include "viewers/face/captions.h"
#include <QBuffer>
#include <QFileInfo>
#include <QPainter>

namespace durative {

QImage portrait(const FilmedFace& filmedFace, const Pose& pose, const Filming& filming, const QString& caption) {
    QImage picture(filming.size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(filming.background);
    QPainter painter(&picture);
    painter.drawImage(picture.rect(),
                      filmedFace.painter.render({{filmedFace.rig, pose, filming.camera}}, filming.size).front());
    paintCaption(painter, picture.rect(), caption);
    painter.end();
    return picture;
}

Pose drawnPose(const Character& character, const Pose& pose, const Filming& filming) {
    return filming.acting.restingSmile || !character.appearance.avatar.empty() ? pose : withLevelMouth(pose);
}

QImage stillOf(const FilmedFace& filmedFace, const ActedRun& act, Micros time, const Filming& filming) {
    return portrait(filmedFace, drawnPose(*act.character, act.poseAt(time, filming.acting), filming), filming,
                    filming.subtitles ? captionAt(*act.lived, act.trace, time) : QString());
}

void savePicture(const QImage& picture, const QString& path) {
    const QByteArray suffix = QFileInfo(path).suffix().toLower().toLatin1();
    const bool isLossy = suffix == "jpg" || suffix == "jpeg" || suffix == "webp";
    QBuffer bytes;
    if (!picture.save(&bytes, isLossy ? suffix.constData() : "png", isLossy ? 92 : -1))
        throw FileError((path + ": cannot encode the picture; try a name that ends in .png").toStdString());
    writeFile(pathFromUtf8(path.toStdString()), {bytes.data().constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace durative
