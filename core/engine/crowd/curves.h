#pragma once

#include "core/engine/crowd/crowd.h"
#include "core/engine/crowd/kernels.h"
#include "core/engine/crowd/memory.h"

namespace durative {

/// One dimension of a crowd in floats, from which the array of its levels is made. `SweepTerms` gives the formula.
class Curves {
public:
    /// Without lines, every slot's lies flat at `rest`.
    Curves(double rest, bool hasLines) : _rest(static_cast<float>(rest)), _hasLines(hasLines) {}

    /// The count is a multiple of `SweepTerms::groupSize`.
    void reserve(std::size_t count) {
        if (_hasLines)
            growLines(count);
        growTo(_decaying, count);
        growTo(_levels, count, _rest);
    }
    void addLines() {
        growLines(_levels.size());
        _hasLines = true;
    }
    [[nodiscard]] bool hasLines() const { return _hasLines; }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(_decaying, _lines, _levels); }

    [[nodiscard]] const float* levels() const { return _levels.data(); }
    [[nodiscard]] float decaying(Slot slot) const { return _decaying[slot]; }

    void prefetchDecaying(Slot slot) const { prefetch(&_decaying[slot]); }
    void prefetchLine(Slot slot) const {
        if (_hasLines)
            prefetch(&_lines[slot / Lines::width]);
    }
    void setLevel(Slot slot, double level) { _levels[slot] = static_cast<float>(level); }
    void setDecaying(Slot slot, double decaying) { _decaying[slot] = static_cast<float>(decaying); }
    /// It must have lines.
    void setLine(Slot slot, double base, double slope) {
        Lines& lines = _lines[slot / Lines::width];
        lines.base[slot % Lines::width] = static_cast<float>(base);
        lines.slope[slot % Lines::width] = static_cast<float>(slope);
    }

    /// Writes the levels from the start of one group to that of another. Of the terms it needs the numbers only.
    void sweep(Slot first, Slot end, SweepTerms terms, const Kernels& kernels) {
        terms.count = end - first;
        terms.decaying = &_decaying[first];
        terms.lines = _hasLines ? &_lines[first / Lines::width] : nullptr;
        terms.rest = _rest;
        kernels.sweep(terms, &_levels[first]);
    }

private:
    void growLines(std::size_t count) {
        Lines resting;
        resting.base.fill(_rest);
        growTo(_lines, count / Lines::width, resting);
    }

    float _rest;
    bool _hasLines;
    AlignedVector<float> _decaying;
    AlignedVector<Lines> _lines;
    AlignedVector<float> _levels;
};

} // namespace durative
