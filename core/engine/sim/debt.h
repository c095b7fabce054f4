#pragma once

#include "core/base/time.h"

#include <algorithm>

namespace durative {

/// What a level owes to one side of a bound. It grows by a second for each second outside, is cut to the grace when
/// the level comes back, and shrinks at the same pace inside. So a momentary dip does not renew the grace.
class Debt {
public:
    /// From what `balance` gave, at another time perhaps. Absent from a save, it is `Debt()`.
    static Debt fromBalance(Micros balance, Micros now) {
        Debt debt;
        debt._isOutside = balance <= 0;
        debt._zeroAt = now + balance;
        return debt;
    }

    /// Times must not go back. `grace` is in seconds.
    void observe(bool isOutside, Micros now, double grace) {
        if (isOutside == _isOutside)
            return;
        _zeroAt = isOutside ? now - owed(now) : now + std::min(owed(now), toMicros(grace));
        _isOutside = isOutside;
    }

    [[nodiscard]] bool isOutside() const { return _isOutside; }
    [[nodiscard]] Micros owed(Micros now) const {
        return _isOutside ? now - _zeroAt : std::max<Micros>(_zeroAt - now, 0);
    }
    /// In seconds, and negative while some of the grace is left.
    [[nodiscard]] double pastGrace(Micros now, double grace) const { return toSeconds(owed(now)) - grace; }
    [[nodiscard]] bool isViolated(Micros now, double grace) const {
        return _isOutside && pastGrace(now, grace) > tolerance;
    }
    [[nodiscard]] bool isWorthSaving(Micros now) const { return _isOutside || owed(now) > 0; }
    /// All of it as one number: what is owed, negated while the level is outside.
    [[nodiscard]] Micros balance(Micros now) const { return _zeroAt - now; }

private:
    /// Outside, the time from which the debt counts; inside, the time by which it is paid.
    Micros _zeroAt = 0;
    bool _isOutside = false;
};

} // namespace durative
