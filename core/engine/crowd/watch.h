#pragma once

#include "core/engine/crowd/column.h"
#include "core/engine/sim/debt.h"

namespace durative {

/// One side of a bound, and each slot's debt to it.
class Watch {
public:
    /// `sign` is 1 for an upper limit and -1 for a lower one.
    Watch(std::size_t bound, std::size_t dimension, int sign, double limit, double grace, NameKey target)
        : _bound(bound), _dimension(dimension), _sign(sign), _limit(limit), _grace(grace), _target(target) {}

    [[nodiscard]] std::size_t bound() const { return _bound; }
    /// Or group.
    [[nodiscard]] std::size_t dimension() const { return _dimension; }
    [[nodiscard]] int sign() const { return _sign; }
    [[nodiscard]] double limit() const { return _limit; }
    /// Whether the bound is about this target of a directed level.
    [[nodiscard]] bool isAbout(NameKey target) const { return _target == 0 || _target == target; }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(_debts); }

    void reserve(std::size_t slots) { growTo(_debts, slots, Debt()); }
    [[nodiscard]] const Debt& debt(Slot slot) const { return _debts[slot]; }
    void setDebt(Slot slot, Debt debt) { _debts[slot] = debt; }
    /// Checks the slots from `first` to before `end`.
    void check(const Column& column, Slot first, Slot end, Micros now);
    /// For a debt that is kept elsewhere.
    void check(Debt& debt, double level, Micros now) const {
        debt.observe(_sign * (level - _limit) > tolerance, now, _grace);
    }
    [[nodiscard]] bool isBroken(const Debt& debt, Micros now) const {
        return _grace == 0 ? debt.isOutside() : debt.isViolated(now, _grace);
    }

private:
    std::size_t _bound;
    std::size_t _dimension;
    int _sign;
    double _limit;
    double _grace;
    NameKey _target;
    std::vector<Debt> _debts;
};

/// One for each side of each bound, with room for no slot. The bounds must be of the network's character.
std::vector<Watch> watchesOf(std::span<const Bound> bounds, const Network& network);

} // namespace durative
