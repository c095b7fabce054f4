#include "core/face/avatar/avatar_file.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/face/avatar/avatar_source.h"

namespace durative {

void withAvatarFile(const std::filesystem::path& path, const AvatarBytesUse& use) {
    try {
        std::error_code noSize;
        if (const std::uintmax_t size = std::filesystem::file_size(path, noSize); !noSize)
            limitAvatarBytes(size);
        else if (std::filesystem::exists(path, noSize))
            refuseAvatar("it is not an ordinary file");
        use(readFile(path), std::filesystem::absolute(path).parent_path());
    } catch (const FileError&) {
        throw;
    } catch (const std::runtime_error& error) {
        throw FileError(fmt::format("{}: {}", utf8Of(path), error.what()));
    }
}

Avatar loadAvatar(const std::filesystem::path& path, const Progress& progress) {
    Avatar avatar;
    withAvatarFile(path, [&](std::string_view bytes, const std::filesystem::path& folder) {
        avatar = readAvatar(bytes, folder, progress);
    });
    return avatar;
}

Avatar readAvatar(std::string_view bytes, const std::filesystem::path& folder, const Progress& progress) {
    return readAvatarSource(openGltf(bytes, folder, partOf(progress, 0, 0.3)), partOf(progress, 0.3, 1)).avatar;
}

} // namespace durative
