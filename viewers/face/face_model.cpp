#include "viewers/face/face_model.h"
#include "core/base/paths.h"
#include "core/face/avatar/avatar_file.h"
#include "core/face/head/built_in_head.h"
#include "viewers/face/textures.h"
#include "viewers/theme/text.h"
#include <numbers>

namespace durative {

namespace {

bool sameBindings(const std::vector<Binding>& one, const std::vector<Binding>& other) {
    return std::ranges::equal(one, other, [](const Binding& a, const Binding& b) {
        return a.control == b.control && a.shape == b.shape && a.weight == b.weight;
    });
}

} // namespace

QString avatarPath(const Appearance& appearance, const QDir& folder) {
    return appearance.avatar.empty() ? QString() : QDir::cleanPath(folder.absoluteFilePath(toQt(appearance.avatar)));
}

QString faceKey(const Appearance& appearance, const QDir& folder) {
    if (appearance.avatar.empty())
        return QString("%1 %2")
            .arg(static_cast<int>(appearance.look))
            .arg(appearance.skin.value_or(ownSkinTone(appearance.look)));
    QStringList parts{avatarPath(appearance, folder)};
    for (const Binding& binding : appearance.bindings)
        parts << toQt(binding.control) << toQt(binding.shape) << QString::number(binding.weight);
    return parts.join('\n');
}

std::shared_ptr<const Avatar> avatarFor(const Appearance& appearance, const QDir& folder, const Progress& progress) {
    if (appearance.avatar.empty())
        return std::make_shared<const Avatar>(avatarOf(builtInHead(appearance.look, appearance.skin)));
    Avatar avatar = loadAvatar(pathFromUtf8(avatarPath(appearance, folder).toStdString()), progress);
    const QStringList warnings = avatarWarnings(avatar);
    avatar.warnings.resize(warnings.size());
    std::ranges::transform(warnings, avatar.warnings.begin(), &QString::toStdString);
    return std::make_shared<const Avatar>(std::move(avatar));
}

bool canSmile(const Rig& rig) {
    return std::ranges::any_of(rig.bindings(), [](const Binding& binding) {
        return binding.control.starts_with("AU12") || binding.control == "happy";
    });
}

FaceModel::FaceModel() {
    connect(&_trial, &LatestJob::failed, this, &FaceModel::failed);
    connect(&_loader, &LatestJob::failed, this, [this](const QString& reason) {
        if (!_rig)
            adopt(avatarFor({.look = _wanted.look, .skin = _wanted.skin}, {}), {});
        emit failed(reason);
    });
}

void FaceModel::follow(const Appearance& appearance, const QDir& folder) {
    const Appearance before = std::exchange(_wanted, appearance);
    const QString path = avatarPath(appearance, folder);
    const bool sameFace = std::exchange(_wantedPath, path) == path &&
                          (!path.isEmpty() || (before.look == appearance.look && before.skin == appearance.skin));
    if (!sameFace && (path.isEmpty() || path != _shownPath)) {
        _loader.start(
            [appearance, folder](const Progress& progress) { return avatarFor(appearance, folder, progress); },
            [this, path](std::shared_ptr<const Avatar> avatar) { adopt(std::move(avatar), path); });
        return;
    }
    if (!sameFace)
        _loader.cancel();
    if (_rig && path == _shownPath && (!sameFace || !sameBindings(before.bindings, appearance.bindings)))
        rebind(_rig->avatar());
}

void FaceModel::tryAvatar(const QString& path, const std::function<void()>& then) {
    const Appearance tried{.avatar = path.toStdString()};
    _trial.start([tried](const Progress& progress) { return avatarFor(tried, {}, progress); },
                 [this, tried, then](std::shared_ptr<const Avatar> avatar) {
                     adopt(std::move(avatar), avatarPath(tried, {}));
                     then();
                 });
}

std::shared_ptr<const Rig> FaceModel::rigOf(const Appearance& appearance, const QDir& folder) {
    constexpr std::size_t mostKept = 12;
    const QString key = faceKey(appearance, folder);
    if (const auto found = std::ranges::find(_otherRigs, key, [](const auto& kept) { return kept.first; });
        found != _otherRigs.end()) {
        std::rotate(found, found + 1, _otherRigs.end());
        return _otherRigs.back().second;
    }
    if (!_otherLoader.isRunning())
        _otherLoader.start(
            [appearance, folder](const Progress& progress) {
                try {
                    return std::make_shared<const Rig>(avatarFor(appearance, folder, progress),
                                                       appearance.avatar.empty() ? std::vector<Binding>()
                                                                                 : appearance.bindings);
                } catch (const std::runtime_error&) { // opening that character tells why
                    return std::make_shared<const Rig>(
                        avatarFor({.look = appearance.look, .skin = appearance.skin}, {}), std::vector<Binding>());
                }
            },
            [this, key](std::shared_ptr<const Rig> loaded) {
                if (_otherRigs.size() == mostKept)
                    _otherRigs.erase(_otherRigs.begin());
                _otherRigs.emplace_back(key, std::move(loaded));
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

void FaceModel::adopt(std::shared_ptr<const Avatar> avatar, const QString& path) {
    QStringList warnings;
    std::ranges::transform(avatar->warnings, std::back_inserter(warnings), toQt);
    _shownPath = path;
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
