#pragma once

#include "core/engine/crowd/column.h"
#include "core/engine/sim/debt.h"

namespace durative {

/// One side of a bound, and each slot's debt to it.
class Watch {
public:
    /// `sign` is 1 for an upper limit and -1 for a lower one.
    Watch(std::size_t bound, std::size_t dimension, int sign, double limit, double grace)
        : _bound(bound), _dimension(dimension), _sign(sign), _limit(limit), _grace(grace) {}

    [[nodiscard]] std::size_t bound() const { return _bound; }
    [[nodiscard]] std::size_t dimension() const { return _dimension; }
    [[nodiscard]] int sign() const { return _sign; }
    [[nodiscard]] double limit() const { return _limit; }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(_debts); }

    void reserve(std::size_t slots) { growTo(_debts, slots, Debt()); }
    [[nodiscard]] const Debt& debt(Slot slot) const { return _debts[slot]; }
    void setDebt(Slot slot, Debt debt) { _debts[slot] = debt; }
    /// Checks the slots from `first` to before `end`.
    void check(const Column& column, Slot first, Slot end, Micros now);
    void check(Slot slot, double level, Micros now) { note(slot, _sign * (level - _limit), now); }
    [[nodiscard]] bool isBroken(Slot slot, Micros now) const;

private:
    void note(Slot slot, double excess, Micros now) { _debts[slot].observe(excess > tolerance, now, _grace); }

    std::size_t _bound;
    std::size_t _dimension;
    int _sign;
    double _limit;
    double _grace;
    std::vector<Debt> _debts;
};

/// One for each side of each bound, with room for no slot. The bounds must name the network's dimensions.
std::vector<Watch> watchesOf(std::span<const Bound> bounds, const Network& network);

} // namespace durative
