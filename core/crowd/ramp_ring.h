#pragma once

#include "core/crowd/crowd.h"
#include "core/crowd/memory.h"

#include <algorithm>

namespace durative {

/// A stimulus with its dimension's own envelope that has not begun to decay.
struct Ramp {
    enum Phase : std::uint32_t { Rising, Held, Gone };

    Micros born = 0;
    double peak = 0;
    Slot slot : 30 = 0;
    std::uint32_t phase : 2 = Gone;
    /// The number of the same slot's ramp before it.
    std::uint32_t previous = 0;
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

    void push(const Ramp& ramp) {
        if (_end - _first == _capacity)
            grow();
        (*this)[_end++] = ramp;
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

    /// By a quarter only, as ramps are a third of a busy crowd's memory.
    void grow() {
        constexpr std::size_t leastGrowth = 32;
        std::vector<Ramp> larger(_capacity + std::max(_capacity / 4, leastGrowth));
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
