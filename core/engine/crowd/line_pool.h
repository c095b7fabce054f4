#pragma once

#include "core/engine/crowd/crowd.h"
#include "core/engine/crowd/memory.h"

namespace durative {

/// The sum of one slot's ramps in one dimension: `held + offset + slope · seconds`, from the column's ramp epoch.
struct RampLine {
    /// The peaks of those in sustain.
    double held = 0;
    double offset = 0;
    double slope = 0;
    std::uint32_t ramps = 0;
    std::uint32_t newestRamp = 0;
};

/// The lines of those slots of a dimension that have ramps or are in their refractory time, side by side. All other
/// slots share the flat one at place 0, which is never written.
class LinePool {
public:
    explicit LinePool(bool hasRefractory) : _lines(1), _owners(1), _refractoryEnds(hasRefractory ? 1 : 0) {}

    /// One more than the highest place.
    [[nodiscard]] std::uint32_t end() const { return static_cast<std::uint32_t>(_lines.size()); }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(_lines, _owners, _refractoryEnds); }

    RampLine& operator[](std::uint32_t place) { return _lines[place]; }
    const RampLine& operator[](std::uint32_t place) const { return _lines[place]; }
    [[nodiscard]] Slot ownerOf(std::uint32_t place) const { return _owners[place]; }
    /// It cannot fire before this.
    [[nodiscard]] Micros refractoryEnd(std::uint32_t place) const {
        return _refractoryEnds.empty() ? 0 : _refractoryEnds[place];
    }
    void setRefractoryEnd(std::uint32_t place, Micros end) { _refractoryEnds[place] = end; }

    /// The place of a new flat line.
    std::uint32_t take(Slot owner) {
        if (_lines.size() == _lines.capacity())
            grow();
        _lines.emplace_back();
        _owners.push_back(owner);
        if (!_refractoryEnds.empty())
            _refractoryEnds.push_back(0);
        return end() - 1;
    }
    /// The last line moves into the gap. Returns its owner.
    Slot giveBack(std::uint32_t place) {
        const Slot moved = _owners.back();
        const auto fillGap = [place](auto& items) {
            items[place] = items.back();
            items.pop_back();
        };
        fillGap(_lines);
        fillGap(_owners);
        if (!_refractoryEnds.empty())
            fillGap(_refractoryEnds);
        return moved;
    }

private:
    [[gnu::noinline]] void grow() {
        const std::size_t capacity = grownCapacity(_lines.capacity());
        _owners.reserve(capacity);
        _refractoryEnds.reserve(_refractoryEnds.empty() ? 0 : capacity);
        _lines.reserve(capacity);
    }

    AlignedVector<RampLine> _lines;
    AlignedVector<Slot> _owners;
    /// Empty for a dimension without a refractory time.
    std::vector<Micros> _refractoryEnds;
};

} // namespace durative
