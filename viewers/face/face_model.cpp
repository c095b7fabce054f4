#include "viewers/face/face_model.h"
#include "core/base/paths.h"
#include "core/face/avatar/avatar_file.h"
#include "core/face/head/built_in_figure.h"
#include "core/face/rig/framing.h"
#include "viewers/face/textures.h"
#include "viewers/theme/text.h"
#include <fmt/format.h>
#include <numbers>

namespace durative {

namespace {

bool sameBindings(const std::vector<Binding>& one, const std::vector<Binding>& other) {
    return std::ranges::equal(one, other, [](const Binding& a, const Binding& b) {
        return a.control == b.control && a.shape == b.shape && a.weight == b.weight;
    });
}

/// Equal where one `Avatar` serves both, whatever their bindings.
QString avatarKey(const Appearance& appearance, const QDir& folder) {
    const auto& [look, skin, hair, hairColor, eyeColor, clothesColor, age, build, jewellery] = appearance.likeness;
    return QString::number(appearance.showsBody ? 1 : 0) +
           (appearance.avatar.empty()
                ? toQt(fmt::format(" {} {} {} {} {} {} {} {} {}", static_cast<int>(look),
                                   skin.value_or(ownSkinTone(look)), static_cast<int>(hair.value_or(ownHair(look))),
                                   hairColor, eyeColor, clothesColor, age, build, jewellery))
                : avatarPath(appearance, folder));
}

std::shared_ptr<const Avatar> avatarFor(const Appearance& appearance, const QDir& folder, const Progress& progress) {
    Avatar avatar = appearance.avatar.empty()
                        ? avatarOf(builtInFigure(appearance.likeness))
                        : loadAvatar(pathFromUtf8(avatarPath(appearance, folder).toStdString()), progress);
    if (appearance.showsBody)
        frameBody(avatar);
    const QStringList warnings = avatarWarnings(avatar);
    avatar.warnings.resize(warnings.size());
    std::ranges::transform(warnings, avatar.warnings.begin(), &QString::toStdString);
    return std::make_shared<const Avatar>(std::move(avatar));
}

} // namespace

QString avatarPath(const Appearance& appearance, const QDir& folder) {
    return appearance.avatar.empty() ? QString() : QDir::cleanPath(folder.absoluteFilePath(toQt(appearance.avatar)));
}

QString faceKey(const Appearance& appearance, const QDir& folder) {
    QStringList parts{avatarKey(appearance, folder)};
    for (const Binding& binding : appearance.bindings)
        parts << toQt(binding.control) << toQt(binding.shape) << QString::number(binding.weight);
    return parts.join('\n');
}

std::shared_ptr<const Rig> rigFor(const Appearance& appearance, const QDir& folder, const Progress& progress) {
    return std::make_shared<const Rig>(avatarFor(appearance, folder, progress), appearance.avatar.empty()
                                                                                    ? std::span<const Binding>()
                                                                                    : std::span(appearance.bindings));
}

Appearance withoutAvatar(Appearance appearance) {
    appearance.avatar.clear();
    appearance.bindings.clear();
    return appearance;
}

FaceModel::FaceModel() {
    connect(&_trial, &LatestJob::failed, this, &FaceModel::failed);
    connect(&_loader, &LatestJob::failed, this, [this](const QString& reason) {
        if (!_rig)
            adopt(avatarFor(withoutAvatar(_wanted), {}, {}), withoutAvatar(_wanted), {});
        emit failed(reason);
    });
}

void FaceModel::follow(const Appearance& appearance, const QDir& folder) {
    const Appearance before = std::exchange(_wanted, appearance);
    const QString path = avatarPath(appearance, folder);
    const QString key = avatarKey(appearance, folder);
    const bool sameFace = std::exchange(_wantedKey, key) == key;
    _wantedPath = path;
    if (!sameFace && key != _shownKey) {
        _loader.start(
            [appearance, folder](const Progress& progress) { return avatarFor(appearance, folder, progress); },
            [this, appearance, folder](std::shared_ptr<const Avatar> avatar) {
                adopt(std::move(avatar), appearance, folder);
            });
        return;
    }
    if (!sameFace)
        _loader.cancel();
    if (_rig && path == _shownPath && (!sameFace || !sameBindings(before.bindings, appearance.bindings)))
        rebind(_rig->avatar());
}

void FaceModel::tryAvatar(const QString& path, const std::function<void()>& then) {
    const Appearance tried{.avatar = path.toStdString(), .showsBody = _wanted.showsBody};
    _trial.start([tried](const Progress& progress) { return avatarFor(tried, {}, progress); },
                 [this, tried, then](std::shared_ptr<const Avatar> avatar) {
                     adopt(std::move(avatar), tried, {});
                     then();
                 });
}

std::shared_ptr<const Rig> FaceModel::rigOf(const Appearance& appearance, const QDir& folder) {
    const QString key = faceKey(appearance, folder);
    if (const std::shared_ptr<const Rig>* kept = _otherRigs.object(key))
        return *kept;
    if (!_otherLoader.isRunning())
        _otherLoader.start(
            [appearance, folder](const Progress& progress) {
                try {
                    return rigFor(appearance, folder, progress);
                } catch (const std::runtime_error&) { // opening that character tells why
                    return rigFor(withoutAvatar(appearance), {});
                }
            },
            [this, key](std::shared_ptr<const Rig> loaded) {
                _otherRigs.insert(key, new std::shared_ptr<const Rig>(std::move(loaded)));
                emit otherRigLoaded();
            });
    return nullptr;
}

void FaceModel::setCamera(Camera camera) {
    _camera = {std::remainder(camera.yaw, 2 * std::numbers::pi), std::clamp(camera.pitch, -1.2, 1.2),
               std::clamp(camera.zoom, 0.12, 4.0)};
    emit changed();
}

void FaceModel::setPreview(std::optional<FacePreview> preview) {
    if (!preview && !_preview)
        return;
    if (preview && !_preview)
        emit previewBegan();
    _preview = std::move(preview);
    emit changed();
}

void FaceModel::setShowsSubtitles(bool shows) {
    _subtitles = shows;
    emit changed();
}

void FaceModel::adopt(std::shared_ptr<const Avatar> avatar, const Appearance& appearance, const QDir& folder) {
    QStringList warnings;
    std::ranges::transform(avatar->warnings, std::back_inserter(warnings), toQt);
    const QString path = avatarPath(appearance, folder);
    if (std::exchange(_shownPath, path) == path)
        warnings.clear(); // they have been told
    _shownKey = avatarKey(appearance, folder);
    rebind(std::move(avatar));
    if (!warnings.isEmpty())
        emit warned(warnings.join('\n'));
}

void FaceModel::rebind(std::shared_ptr<const Avatar> avatar) {
    const bool isMapped = !_shownPath.isEmpty() && _shownPath == _wantedPath;
    _rig = std::make_shared<const Rig>(std::move(avatar), isMapped ? std::span<const Binding>(_wanted.bindings)
                                                                   : std::span<const Binding>());
    emit rigChanged();
    emit changed();
}

} // namespace durative
