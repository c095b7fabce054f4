#pragma once

#include "viewers/face/shot.h"
#include "viewers/playback/latest_job.h"
#include <QCache>
#include <QDir>

namespace durative {

/// What an editor puts on the face in place of the performance.
struct FacePreview {
    Pose pose;
    /// One of the avatar's, to show instead of the pose.
    std::string shape;
    QString caption;
};

/// The avatar's file, or nothing for the built-in head. `folder` is the character's.
QString avatarPath(const Appearance& appearance, const QDir& folder);

/// Equal for two characters that have the same face.
QString faceKey(const Appearance& appearance, const QDir& folder);

/// With the character's bindings. Throws `std::runtime_error`, naming the cause.
std::shared_ptr<const Rig> rigFor(const Appearance& appearance, const QDir& folder, const Progress& progress = {});

/// The built-in figure that stands in for it.
Appearance withoutAvatar(Appearance appearance);

/// Whose face is shown, from where, and with what on it. Avatars load in the background.
class FaceModel : public QObject {
    Q_OBJECT
public:
    FaceModel();

    /// Null until the first face has loaded.
    [[nodiscard]] const std::shared_ptr<const Rig>& rig() const { return _rig; }
    /// Of the avatar that is shown; empty for the built-in head.
    [[nodiscard]] const QString& shownPath() const { return _shownPath; }
    /// Where its avatar cannot be loaded, the previous face stays.
    void follow(const Appearance& appearance, const QDir& folder);
    /// Calls `then` only once the file has proved to be an avatar.
    void tryAvatar(const QString& path, const std::function<void()>& then);

    /// Another character's face; `folder` is that character's. Null until it has loaded: ask again after
    /// `otherRigLoaded`. An avatar that cannot be loaded gives way to the built-in head.
    std::shared_ptr<const Rig> rigOf(const Appearance& appearance, const QDir& folder);

    [[nodiscard]] const Camera& camera() const { return _camera; }
    /// Within limits.
    void setCamera(Camera camera);
    [[nodiscard]] const std::optional<FacePreview>& preview() const { return _preview; }
    void setPreview(std::optional<FacePreview> preview);
    [[nodiscard]] bool showsSubtitles() const { return _subtitles; }
    void setShowsSubtitles(bool shows);

signals:
    void rigChanged();
    void otherRigLoaded();
    /// That, the camera, the preview or the subtitles.
    void changed();
    /// Just before.
    void previewBegan();
    void failed(const QString& reason);
    /// What of a new avatar is not shown as its file meant it.
    void warned(const QString& warnings);

private:
    void adopt(std::shared_ptr<const Avatar> avatar, const Appearance& appearance, const QDir& folder);
    void rebind(std::shared_ptr<const Avatar> avatar);

    Appearance _wanted;
    QString _wantedKey;
    QString _wantedPath;
    QString _shownKey;
    QString _shownPath;
    std::shared_ptr<const Rig> _rig;
    Camera _camera;
    std::optional<FacePreview> _preview;
    bool _subtitles = true;
    /// By `faceKey`: the twelve that were last asked for.
    QCache<QString, std::shared_ptr<const Rig>> _otherRigs{12};
    LatestJob _otherLoader;
    LatestJob _loader{tr("Loading the face")};
    LatestJob _trial{tr("Loading the avatar")};
};

} // namespace durative
