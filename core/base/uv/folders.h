#pragma once

#include <filesystem>

namespace durative {

/// Empty where the system knows none.
std::filesystem::path homeFolder();

/// A new one that only this user can read. It goes, with all that is in it. Throws `FileError`.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return _path; }

private:
    std::filesystem::path _path;
};

} // namespace durative
