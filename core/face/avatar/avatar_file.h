#pragma once

#include "core/base/progress.h"
#include "core/face/rig/avatar.h"

#include <filesystem>

namespace durative {

using AvatarBytesUse = std::function<void(std::string_view bytes, const std::filesystem::path& folder)>;

/// Reads the file, if it is within the limit, and puts its name into any error that `use` throws.
void withAvatarFile(const std::filesystem::path& path, const AvatarBytesUse& use);

/// Reads a .glb, .gltf or .vrm. Throws `std::runtime_error`, naming the file and the cause, or `Cancelled`.
Avatar loadAvatar(const std::filesystem::path& path, const Progress& progress = {});

/// The same from a file's bytes. It may refer to files in `folder` or below; without a folder, to none.
Avatar readAvatar(std::string_view bytes, const std::filesystem::path& folder = {}, const Progress& progress = {});

} // namespace durative
