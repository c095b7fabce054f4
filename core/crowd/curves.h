#pragma once

#include "core/crowd/crowd.h"
#include "core/crowd/kernels.h"
#include "core/crowd/memory.h"

namespace durative {

/// One dimension of a crowd in floats: all the memory that a tick sweeps. `Terms` gives the formula.
class Curves {
public:
    /// The count is a multiple of `Lines::width`.
    void reserve(std::size_t count) {
        growTo(_decaying, count);
        growTo(_lines, count / Lines::width);
        growTo(_stirredSlots, _lines.size());
        growTo(_stirred, (_lines.size() + wordBits - 1) / wordBits);
        growTo(_levels, count);
    }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(_decaying, _lines, _stirredSlots, _stirred, _levels); }

    [[nodiscard]] const float* levels() const { return _levels.data(); }
    [[nodiscard]] bool isDecaying(Slot slot) const { return _decaying[slot] != 0; }
    [[nodiscard]] bool isSloping(Slot slot) const {
        return _lines[slot / Lines::width].slope[slot % Lines::width] != 0;
    }

    void prefetchDecaying(Slot slot) const { prefetch(&_decaying[slot]); }
    void prefetchLine(Slot slot) const { prefetch(&_lines[slot / Lines::width]); }
    void setLevel(Slot slot, double level) { _levels[slot] = static_cast<float>(level); }
    void setDecaying(Slot slot, double decaying) { _decaying[slot] = static_cast<float>(decaying); }
    /// It is stirred unless it is flat at the character's resting level.
    void setLine(Slot slot, double base, double slope, bool isStirred) {
        const std::size_t i = slot / Lines::width;
        _lines[i].base[slot % Lines::width] = static_cast<float>(base);
        _lines[i].slope[slot % Lines::width] = static_cast<float>(slope);
        setBit(_stirredSlots[i], slot % Lines::width, isStirred);
        setBit(_stirred[i / wordBits], i % wordBits, _stirredSlots[i] != 0);
    }

    /// Writes the levels of the first `count` slots. Of the terms it needs the numbers only.
    void show(std::size_t count, Terms terms, const Kernels& kernels) {
        terms.count = (count + Lines::width - 1) / Lines::width;
        terms.decaying = _decaying.data();
        terms.lines = _lines.data();
        terms.stirred = _stirred.data();
        kernels.show(terms, _levels.data());
    }

private:
    static constexpr std::size_t wordBits = 64;

    template <class Word>
    static void setBit(Word& word, std::size_t bit, bool value) {
        word = static_cast<Word>((word & ~(std::uint64_t{1} << bit)) | std::uint64_t{value} << bit);
    }

    AlignedVector<float> _decaying;
    AlignedVector<Lines> _lines;
    /// A word for each of the lines, and a bit for each.
    std::vector<std::uint16_t> _stirredSlots;
    std::vector<std::uint64_t> _stirred;
    AlignedVector<float> _levels;
};

} // namespace durative
