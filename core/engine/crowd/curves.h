#pragma once

#include "core/engine/crowd/crowd.h"
#include "core/engine/crowd/kernels.h"
#include "core/engine/crowd/memory.h"

#include <utility>

namespace durative {

/// One dimension of a crowd in floats: all the memory that a tick sweeps. `TickTerms` gives the formula.
///
/// Where ramps are brief, most lines lie flat at the character's resting level. Such a dimension is *packed*: all
/// those share place 0 and the others take the last place that fell free, so a tick sweeps little more than half as
/// much.
class Curves {
public:
    Curves(double rest, bool isPacked) : _isPacked(isPacked) { _resting.base.fill(static_cast<float>(rest)); }

    /// Counts of slots are multiples of this, so that each array starts on a cache line.
    static constexpr std::size_t slotGrain = 16;
    static constexpr std::size_t bytesFor(std::size_t count) {
        return 2 * count * sizeof(float) + (count / Lines::width + 1) * sizeof(Lines);
    }

    /// Comes before `moveTo`, which then cannot fail.
    void reserve(std::size_t count) {
        if (_isPacked) {
            growTo(_places, count / Lines::width + TickTerms::placesAhead);
            growTo(_stirred, count / Lines::width);
            _freePlaces.reserve(count / Lines::width);
        }
    }
    /// Moves into `bytesFor(count)` bytes of the caller's, which has all dimensions in one block on large pages.
    void moveTo(std::byte* memory, std::size_t count) {
        const auto move = [&memory](auto& items, std::size_t size, auto filler) {
            auto* const first = reinterpret_cast<decltype(filler)*>(memory);
            std::uninitialized_fill(std::uninitialized_copy(items.begin(), items.end(), first), first + size, filler);
            items = {first, size};
            memory += items.size_bytes();
        };
        move(_lines, count / Lines::width + 1, _resting);
        move(_decaying, count, 0.0F);
        move(_levels, count, 0.0F);
    }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(_places, _stirred, _freePlaces); }

    [[nodiscard]] const float* levels() const { return _levels.data(); }
    [[nodiscard]] bool isDecaying(Slot slot) const { return _decaying[slot] != 0; }
    [[nodiscard]] bool isSloping(Slot slot) const { return _lines[placeOf(slot)].slope[slot % Lines::width] != 0; }

    void prefetchDecaying(Slot slot) const { prefetch(&_decaying[slot]); }
    void prefetchLine(Slot slot) const { prefetch(&_lines[placeOf(slot)]); }
    void setLevel(Slot slot, double level) { _levels[slot] = static_cast<float>(level); }
    void setDecaying(Slot slot, double decaying) { _decaying[slot] = static_cast<float>(decaying); }
    /// It is stirred unless it lies flat at the character's resting level.
    void setLine(Slot slot, double base, double slope, bool isStirred) {
        Lines& lines = _lines[_isPacked ? placeToWrite(slot, isStirred) : slot / Lines::width];
        lines.base[slot % Lines::width] = static_cast<float>(base);
        lines.slope[slot % Lines::width] = static_cast<float>(slope);
    }

    /// Writes the levels of the first `count` slots. Of the terms it needs the numbers only.
    void show(std::size_t count, TickTerms terms, const Kernels& kernels) {
        terms.count = (count + Lines::width - 1) / Lines::width;
        terms.decaying = _decaying.data();
        terms.lines = _lines.data();
        terms.places = _isPacked ? _places.data() : nullptr;
        kernels.show(terms, _levels.data());
    }

private:
    [[nodiscard]] std::size_t placeOf(Slot slot) const {
        return _isPacked ? _places[slot / Lines::width] : slot / Lines::width;
    }

    /// A place that falls free is still returned, so that it is left at rest for its next owner.
    std::uint32_t placeToWrite(Slot slot, bool isStirred) {
        std::uint32_t& place = _places[slot / Lines::width];
        std::uint16_t& stirred = _stirred[slot / Lines::width];
        const unsigned lane = slot % Lines::width;
        stirred = static_cast<std::uint16_t>((stirred & ~(1U << lane)) | unsigned{isStirred} << lane);
        if (stirred == 0 && place != 0) {
            _freePlaces.push_back(place);
            return std::exchange(place, 0);
        }
        if (stirred != 0 && place == 0) {
            if (_freePlaces.empty())
                _freePlaces.push_back(++_placesUsed);
            place = _freePlaces.back();
            _freePlaces.pop_back();
        }
        return place;
    }

    bool _isPacked;
    std::span<float> _decaying;
    std::span<Lines> _lines;
    std::span<float> _levels;

    // Only where it is packed. The first two are by group of slots.
    std::vector<std::uint32_t> _places;
    /// A bit for each slot.
    std::vector<std::uint16_t> _stirred;
    std::vector<std::uint32_t> _freePlaces;
    std::uint32_t _placesUsed = 0;
    Lines _resting;
};

} // namespace durative
