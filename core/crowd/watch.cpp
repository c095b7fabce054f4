#include "core/crowd/watch.h"

#include <cmath>

namespace durative {

void Watch::check(const Column& column, Slot first, Slot end, Micros now) {
    // This near to the limit the floats cannot tell, and the doubles decide.
    const double doubt = 1e-4 * column.magnitude();
    const float* const levels = column.levels();
    for (Slot slot = first; slot < end; ++slot) {
        double excess = _sign * (levels[slot] - _limit);
        if (std::abs(excess) < doubt)
            excess = _sign * (column.level(slot) - _limit);
        _since[slot] = excess > tolerance ? std::min(_since[slot], now) : inside;
    }
}

bool Watch::isBroken(Slot slot, Micros now) const {
    return _since[slot] != inside && (_grace == 0 || toSeconds(now - _since[slot]) > _grace + tolerance);
}

} // namespace durative
