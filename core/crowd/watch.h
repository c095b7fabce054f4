#pragma once

#include "core/crowd/column.h"

namespace durative {

/// One side of a bound, and since when each slot has been outside it.
class Watch {
public:
    static constexpr Micros inside = std::numeric_limits<Micros>::max();

    /// `sign` is 1 for an upper limit and -1 for a lower one.
    Watch(std::size_t bound, std::size_t dimension, int sign, double limit, double grace)
        : _bound(bound), _dimension(dimension), _sign(sign), _limit(limit), _grace(grace) {}

    [[nodiscard]] std::size_t bound() const { return _bound; }
    [[nodiscard]] std::size_t dimension() const { return _dimension; }
    [[nodiscard]] int sign() const { return _sign; }
    [[nodiscard]] double limit() const { return _limit; }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(_since); }

    void reserve(std::size_t slots) { growTo(_since, slots, inside); }
    [[nodiscard]] Micros since(Slot slot) const { return _since[slot]; }
    void setSince(Slot slot, Micros time) { _since[slot] = time; }
    /// Checks the slots from `first` to before `end`.
    void check(const Column& column, Slot first, Slot end, Micros now);
    void check(Slot slot, double level, Micros now) { note(slot, _sign * (level - _limit), now); }
    [[nodiscard]] bool isBroken(Slot slot, Micros now) const;

private:
    void note(Slot slot, double excess, Micros now) {
        _since[slot] = excess > tolerance ? std::min(_since[slot], now) : inside;
    }

    std::size_t _bound;
    std::size_t _dimension;
    int _sign;
    double _limit;
    double _grace;
    std::vector<Micros> _since;
};

/// One for each side of each bound, with room for no slot. The bounds must name the network's dimensions.
std::vector<Watch> watchesOf(std::span<const Bound> bounds, const Network& network);

} // namespace durative
