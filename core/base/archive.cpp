#include "core/base/archive.h"

#include "core/base/hashes.h"
#include "core/base/little_endian.h"

#include <cmath>
#include <fmt/format.h>
#include <stdexcept>

namespace durative {
namespace {

constexpr std::size_t wordBytes = 8;

} // namespace

void requireIntact(bool condition) {
    if (!condition)
        throw std::runtime_error("the saved state is damaged");
}

ArchiveWriter::ArchiveWriter(const ArchiveFormat& format) : _bytes(format.magic), _version(format.version) {
    write(_version);
}

std::string ArchiveWriter::finish() {
    write(hashOfBytes(_bytes));
    return std::move(_bytes);
}

void ArchiveWriter::write(const std::string& text) {
    write(text.size());
    _bytes += text;
}

void ArchiveWriter::writeWord(std::uint64_t word) {
    appendLittleEndian(_bytes, word, wordBytes);
}

ArchiveReader::ArchiveReader(const ArchiveFormat& format, std::string_view bytes) {
    if (!bytes.starts_with(format.magic))
        throw std::runtime_error("this is not a saved Durative state");
    _left = bytes.substr(format.magic.size());
    _version = readWord();
    if (_version > format.version)
        throw std::runtime_error(
            fmt::format("the saved state has version {}, newer than {}; update Durative", _version, format.version));
    requireIntact(_left.size() >= wordBytes);
    _left.remove_suffix(wordBytes);
    const std::size_t checked = bytes.size() - wordBytes;
    requireIntact(fromLittleEndian(bytes.substr(checked)) == hashOfBytes(bytes.substr(0, checked)));
}

void ArchiveReader::read(double& value) {
    value = std::bit_cast<double>(readWord());
    requireIntact(std::isfinite(value));
}

std::uint64_t ArchiveReader::readWord() {
    return fromLittleEndian(take(wordBytes));
}

std::size_t ArchiveReader::readCount() {
    const std::uint64_t count = readWord();
    requireIntact(count <= _left.size() / wordBytes);
    return count;
}

std::string_view ArchiveReader::take(std::uint64_t count) {
    requireIntact(count <= _left.size());
    const std::string_view taken = _left.substr(0, count);
    _left.remove_prefix(count);
    return taken;
}

} // namespace durative
