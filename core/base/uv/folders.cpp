#include "core/base/uv/folders.h"

#include "core/base/files.h"
#include "core/base/paths.h"

#include <uv.h>

#include <array>

namespace durative {

std::filesystem::path homeFolder() {
    std::array<char, 1 << 12> home{};
    std::size_t size = home.size();
    return pathFromUtf8(uv_os_homedir(home.data(), &size) == 0 ? home.data() : "");
}

TemporaryFolder::TemporaryFolder() {
    const std::string pattern = utf8Of(std::filesystem::temp_directory_path() / "durative-XXXXXX");
    uv_fs_t request;
    const int error = uv_fs_mkdtemp(nullptr, &request, pattern.c_str(), nullptr);
    if (error == 0)
        _path = pathFromUtf8(request.path);
    uv_fs_req_cleanup(&request);
    if (error != 0)
        throw FileError(pattern + ": cannot make this folder: " + uv_strerror(error));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(_path, ignored);
}

} // namespace durative
