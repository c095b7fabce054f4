#pragma once

#include "core/engine/crowd/memory.h"

#include <bit>
#include <cstdint>
#include <utility>

namespace durative {

/// A set of small numbers, which is gone through 64 at a time.
class BitSet {
public:
    /// For the numbers below `count`.
    void reserve(std::size_t count) { growTo(_words, (count + wordBits - 1) / wordBits); }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(_words); }

    [[nodiscard]] bool contains(std::size_t number) const { return (_words[number / wordBits] & bitOf(number)) != 0; }
    void insert(std::size_t number) {
        _words[number / wordBits] |= bitOf(number);
        _isUsed = true;
    }
    void erase(std::size_t number) { _words[number / wordBits] &= ~bitOf(number); }
    void clear() {
        if (std::exchange(_isUsed, false))
            std::ranges::fill(_words, 0);
    }

    /// Calls `visit(first, end)` for each run of numbers in a row, which may erase those.
    template <class Visit>
    void forEachRun(Visit&& visit) const {
        const std::size_t count = _isUsed ? _words.size() * wordBits : 0;
        for (std::size_t first = find(0, count, 0); first < count;) {
            const std::size_t end = find(first, count, ~std::uint64_t{0});
            visit(first, end);
            first = find(end, count, 0);
        }
    }

private:
    static constexpr std::size_t wordBits = 64;
    static std::uint64_t bitOf(std::size_t number) { return std::uint64_t{1} << number % wordBits; }

    /// The first number from `from` on whose bit differs from those of `passed`, or `count`.
    [[nodiscard]] std::size_t find(std::size_t from, std::size_t count, std::uint64_t passed) const {
        for (; from < count; from += wordBits - from % wordBits)
            if (const std::uint64_t others = (_words[from / wordBits] ^ passed) >> from % wordBits; others != 0)
                return from + static_cast<std::size_t>(std::countr_zero(others));
        return count;
    }

    std::vector<std::uint64_t> _words;
    /// Since it was last cleared.
    bool _isUsed = false;
};

} // namespace durative
