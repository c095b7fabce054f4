#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

#include <string>
#include <string_view>
#include <vector>

namespace durative {

// Saved bytes: a magic word, a version, values as 64-bit little-endian words, and a checksum. One `serialize`
// function serves both writing and reading.

/// A kind of saved bytes, and its newest version.
struct ArchiveFormat {
    std::string_view magic;
    std::uint64_t version = 1;
};

/// Throws `std::runtime_error`, which says that the bytes are damaged, unless the condition holds.
void requireIntact(bool condition);

class ArchiveWriter {
public:
    explicit ArchiveWriter(const ArchiveFormat& format);

    [[nodiscard]] std::uint64_t version() const { return _version; }

    template <class... Values>
    void operator()(const Values&... values) {
        (write(values), ...);
    }

    template <class Item, class Each>
    void list(std::vector<Item>& items, Each each) {
        write(items.size());
        for (Item& item : items)
            each(item);
    }

    std::string finish();

private:
    template <std::integral Integer>
    void write(Integer value) {
        writeWord(static_cast<std::uint64_t>(value));
    }
    void write(double value) { writeWord(std::bit_cast<std::uint64_t>(value)); }
    void write(const std::string& text);
    void writeWord(std::uint64_t word);

    std::string _bytes;
    std::uint64_t _version;
};

/// Throws `std::runtime_error` where the bytes are of another kind, newer or damaged. They must outlive it.
class ArchiveReader {
public:
    ArchiveReader(const ArchiveFormat& format, std::string_view bytes);

    [[nodiscard]] std::uint64_t version() const { return _version; }

    template <class... Values>
    void operator()(Values&... values) {
        (read(values), ...);
    }

    template <class Item, class Each>
    void list(std::vector<Item>& items, Each each) {
        items.resize(readCount());
        for (Item& item : items)
            each(item);
    }

    /// Nothing may be left.
    void finish() const { requireIntact(_left.empty()); }

private:
    template <std::integral Integer>
    void read(Integer& value) {
        value = static_cast<Integer>(readWord());
    }
    void read(double& value);
    void read(std::string& text) { text = take(readWord()); }
    std::uint64_t readWord();
    std::size_t readCount();
    std::string_view take(std::uint64_t count);

    std::string_view _left;
    std::uint64_t _version = 0;
};

} // namespace durative
