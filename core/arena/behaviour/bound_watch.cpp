#include "core/arena/behaviour/bound_watch.h"

namespace durative {

BoundWatch::BoundWatch(const Network& network, std::span<const Bound> bounds)
    : _limits(limitsOf(network, bounds)), _debts(_limits.size()) {}

void BoundWatch::observe(const State& state) {
    _now = state.now();
    for (std::size_t i = 0; i < _limits.size(); ++i) {
        const Terms::Limit& limit = _limits[i];
        const bool isOutside = signOf(limit.direction) * (state.level(limit.subject) - limit.level) > tolerance;
        _debts[i].observe(isOutside, _now, limit.grace);
    }
}

bool BoundWatch::isViolated(std::size_t limit) const {
    return _debts[limit].isViolated(_now, _limits[limit].grace);
}

std::optional<std::size_t> BoundWatch::violated() const {
    for (std::size_t i = 0; i < _limits.size(); ++i)
        if (isViolated(i))
            return i;
    return std::nullopt;
}

} // namespace durative
