#include "editors/cast/portraits.h"

#include "core/face/acting/acted_run.h"

#include <QFileInfo>

namespace durative {

Portraits::Portraits(FaceModel& face, int side) : _face(face), _side(side) {
    connect(&face, &FaceModel::otherRigLoaded, this, &Portraits::draw);
}

QImage Portraits::of(const CastMember& member) {
    const auto& [drawn, image] = _byPath[member.path];
    if (drawn == member.file || !member.file->own || _sitting || _poser.isRunning() || !_renderer.problem().isEmpty())
        return image;
    _poser.start(
        [file = member.file](const Progress& progress) {
            const Script nothing{.statedDuration = 0};
            return file->isValid()
                       ? act({file->character, borrowed(nothing)}, progress).poseAt(0, {.idleMotion = false})
                       : Pose();
        },
        [this, path = member.path, file = member.file](const Pose& pose) {
            _sitting = {path, file, pose};
            draw();
        });
    return image;
}

void Portraits::draw() {
    constexpr std::size_t mostKept = 256;
    constexpr double closeUp = 1.15;
    if (!_sitting || _isRendering)
        return;
    const Appearance& appearance = _sitting->file->character->appearance;
    const QDir folder = QFileInfo(_sitting->path).dir();
    Picture picture{faceKey(appearance, folder), _sitting->pose};
    for (const Picture& known : _pictures)
        if (known.face == picture.face && known.pose == picture.pose)
            return finish(known.image);
    const std::shared_ptr<const Rig> rig = _face.rigOf(appearance, folder);
    if (!rig)
        return;
    _isRendering = true;
    _renderer.request({{rig, picture.pose, {.zoom = closeUp}}}, QSize(_side, _side) * 2,
                      [this, picture](const std::vector<QImage>& images) {
                          if (_pictures.size() == mostKept)
                              _pictures.erase(_pictures.begin());
                          _pictures.push_back(picture);
                          _pictures.back().image =
                              images.front().scaled(_side, _side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
                          _isRendering = false;
                          finish(_pictures.back().image);
                      });
}

void Portraits::finish(const QImage& image) {
    if (const std::optional<Sitting> done = std::exchange(_sitting, std::nullopt))
        _byPath[done->path] = {done->file, image};
    emit changed();
}

} // namespace durative
