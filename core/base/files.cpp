#include "core/base/files.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/platform.h"

#include <fmt/format.h>

#include <cerrno>
#include <memory>
#include <random>
#include <utility>

namespace durative {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannotRead(const fs::path& path, std::string_view cause) {
    throw FileError(fmt::format("{}: cannot read it: {}", utf8Of(path), cause));
}

[[noreturn]] void refuseAsTooLarge(const fs::path& path) {
    throw FileError(fmt::format("{}:1: the file is larger than the limit of {} MB; split it", utf8Of(path),
                                limits::fileBytes >> 20U));
}

/// Where a chain of links ends, whether or not a file is there yet.
fs::path followLinks(fs::path path) {
    constexpr int longestChain = 40;
    std::error_code ignored;
    for (int hops = 0; hops < longestChain && fs::is_symlink(path, ignored); ++hops)
        path = path.parent_path() / fs::read_symlink(path, ignored);
    return path;
}

} // namespace

std::string readFile(const fs::path& path) {
    std::error_code noSize;
    const std::uintmax_t size = fs::file_size(path, noSize);
    if (!noSize && size > limits::fileBytes)
        refuseAsTooLarge(path);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(openStream(path, "rb"), std::fclose);
    if (!file)
        cannotRead(path, std::generic_category().message(errno));

    noteInput(path);
    constexpr std::size_t chunk = 1 << 16;
    std::string bytes;
    bytes.reserve(noSize ? 0 : size + chunk);
    while (!std::feof(file.get())) {
        const std::size_t before = bytes.size();
        bytes.resize(before + chunk);
        bytes.resize(before + std::fread(bytes.data() + before, 1, chunk, file.get()));
        if (std::ferror(file.get()))
            cannotRead(path, std::generic_category().message(errno));
        if (bytes.size() > limits::fileBytes)
            refuseAsTooLarge(path);
    }
    return bytes;
}

AtomicFile::AtomicFile(const fs::path& path, Purpose purpose)
    : _given(path), _target(followLinks(path)), _purpose(purpose) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        _file = openStream(path, "wb");
    } else {
        if (fs::exists(status) && !isWritable(path))
            fail(errno); // renaming over a read-only file would succeed
        _temporary = _target.parent_path() / fmt::format(".durative-{:08x}.tmp", std::random_device()());
        _file = openStream(_temporary, "wbx");
        if (_file && fs::exists(status))
            fs::permissions(_temporary, status.permissions(), ignored);
    }
    if (!_file)
        fail(errno);
}

AtomicFile::~AtomicFile() {
    if (_file)
        std::fclose(_file);
    std::error_code ignored;
    if (!_temporary.empty())
        fs::remove(_temporary, ignored);
}

void AtomicFile::write(std::string_view bytes) {
    if (!_kind)
        checkOutput(_given, _kind.emplace(kindOfDocument(bytes)), _purpose);
    if (std::fwrite(bytes.data(), 1, bytes.size(), _file) != bytes.size())
        fail(errno);
}

void AtomicFile::commit() {
    checkOutput(_given, _kind.value_or(""), _purpose); // more may have been read meanwhile
    if (std::fflush(_file) != 0 || (!_temporary.empty() && !reachesDisk(_file)))
        fail(errno);
    if (std::fclose(std::exchange(_file, nullptr)) != 0)
        fail(errno);
    std::error_code failure;
    if (!_temporary.empty())
        fs::rename(_temporary, _target, failure);
    if (failure)
        fail(failure.default_error_condition().value());
    _temporary.clear();
}

void AtomicFile::fail(int code) const {
    throw FileError(fmt::format("{}: cannot write it: {}", utf8Of(_given), std::generic_category().message(code)));
}

void writeFile(const fs::path& path, std::string_view bytes, Purpose purpose) {
    AtomicFile file(path, purpose);
    file.write(bytes);
    file.commit();
}

} // namespace durative
