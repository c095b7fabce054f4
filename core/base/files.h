#pragma once

#include "core/base/output_guard.h"

#include <cstdio>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace durative {

/// Its message names the file and the cause.
struct FileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The whole file, which may be a pipe. Throws `FileError`, at once for a file past the size limit.
std::string readFile(const std::filesystem::path& path);

/// Writes a file so that it is always either wholly old or wholly new, whatever happens to the disk or the process.
/// A symbolic link stays a link, and the file keeps its permissions. Devices and pipes are written directly.
/// It keeps to output_guard.h, for which the first `write` tells the kind of content.
/// Everything throws `FileError`; without `commit`, the old file stays.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& path, Purpose purpose = Purpose::Export);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(int code) const;

    std::filesystem::path _given;
    std::filesystem::path _target;
    std::filesystem::path _temporary;
    Purpose _purpose;
    std::optional<std::string_view> _kind;
    std::FILE* _file = nullptr;
};

void writeFile(const std::filesystem::path& path, std::string_view bytes, Purpose purpose = Purpose::Export);
/// For a document, which may have been read from there.
inline void saveFile(const std::filesystem::path& path, std::string_view bytes) {
    writeFile(path, bytes, Purpose::Save);
}

} // namespace durative
