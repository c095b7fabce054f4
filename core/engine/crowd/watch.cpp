#include "core/engine/crowd/watch.h"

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
        _debts[slot].observe(excess > tolerance, now, _grace);
    }
}

std::vector<Watch> watchesOf(std::span<const Bound> bounds, const Network& network) {
    std::vector<Watch> watches;
    for (std::size_t i = 0; i < bounds.size(); ++i) {
        const std::size_t dimension = network.findNode(bounds[i].dimension).value_or(0);
        if (bounds[i].max)
            watches.emplace_back(i, dimension, 1, *bounds[i].max, bounds[i].grace, nameKey(bounds[i].target));
        if (bounds[i].min)
            watches.emplace_back(i, dimension, -1, *bounds[i].min, bounds[i].grace, nameKey(bounds[i].target));
    }
    return watches;
}

} // namespace durative
