#pragma once

#include "core/face/rig/avatar.h"

#include <QImage>

namespace durative {

/// One for each of the avatar's images, shrunk so that all fit the graphics memory; null where it cannot be decoded.
std::vector<QImage> decodeTextures(const Avatar& avatar);

/// The avatar's own warnings, and one for each image that cannot be decoded. Slow: call it where the avatar is loaded.
QStringList avatarWarnings(const Avatar& avatar);

} // namespace durative
