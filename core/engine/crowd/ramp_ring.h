#pragma once

#include "core/engine/crowd/crowd.h"
#include "core/engine/crowd/memory.h"

#include <algorithm>

namespace durative {

/// A stimulus with its dimension's own envelope that has not begun to decay.
struct Ramp {
    enum Phase : std::uint32_t { Rising, Held, Gone };

    Micros born = 0;
    double peak = 0;
    /// Its slot, times four, plus its phase.
    std::uint32_t owner = Gone;
    /// The number of the same slot's ramp before it.
    std::uint32_t previous = 0;

    [[nodiscard]] Slot slot() const { return owner / 4; }
    [[nodiscard]] Phase phase() const { return static_cast<Phase>(owner % 4); }
    void assign(Slot slot, Phase phase) { owner = slot * 4 + phase; }
};

/// The ramps of one dimension in all slots, numbered as they come. They leave in the same order.
class RampRing {
public:
    [[nodiscard]] std::uint64_t first() const { return _first; }
    [[nodiscard]] std::uint64_t end() const { return _end; }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(_ramps); }

    /// The low 32 bits of a number are enough.
    Ramp& operator[](std::uint64_t number) { return _ramps[placeOf(number)]; }
    const Ramp& operator[](std::uint64_t number) const { return _ramps[placeOf(number)]; }

    /// Up to `most` ramps from that number on that lie side by side.
    std::span<Ramp> runFrom(std::uint64_t number, std::size_t most) {
        const std::size_t place = placeOf(number);
        return std::span(_ramps).subspan(place,
                                         std::min({most, _capacity - place, static_cast<std::size_t>(_end - number)}));
    }

    Ramp& append() {
        if (_end - _first == _capacity)
            grow();
        return (*this)[_end++];
    }

    void dropBefore(std::uint64_t number) {
        _firstPlace = placeOf(number);
        _first = number;
    }

private:
    [[nodiscard]] std::size_t placeOf(std::uint64_t number) const {
        const std::size_t place = _firstPlace + static_cast<std::uint32_t>(number - _first);
        return place < _capacity ? place : place - _capacity;
    }

    /// A small ring doubles. A large one grows by an eighth, as ramps are a third of a busy crowd's memory.
    void grow() {
        std::vector<Ramp> larger(_capacity + std::max(_capacity / 8, std::clamp<std::size_t>(_capacity, 32, 512)));
        std::rotate_copy(_ramps.begin(), _ramps.begin() + static_cast<std::ptrdiff_t>(_firstPlace), _ramps.end(),
                         larger.begin());
        _ramps = std::move(larger);
        _capacity = _ramps.size();
        _firstPlace = 0;
    }

    std::vector<Ramp> _ramps;
    std::size_t _capacity = 0;
    std::size_t _firstPlace = 0;
    std::uint64_t _first = 0;
    std::uint64_t _end = 0;
};

} // namespace durative
