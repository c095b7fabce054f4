#include "core/behaviour/bound_watch.h"

namespace durative {

BoundWatch::BoundWatch(const Network& network, std::span<const Bound> bounds)
    : _limits(termsOf(network, bounds, {}, {}).limits), _outsideSince(_limits.size(), never) {}

void BoundWatch::observe(const State& state) {
    _now = state.now();
    for (std::size_t i = 0; i < _limits.size(); ++i) {
        const Terms::Limit& limit = _limits[i];
        const bool isOutside = signOf(limit.direction) * (state.level(limit.dimension) - limit.level) > tolerance;
        _outsideSince[i] = isOutside ? std::min(_outsideSince[i], _now) : never;
    }
}

bool BoundWatch::isViolated(std::size_t limit) const {
    return _outsideSince[limit] != never && toSeconds(_now - _outsideSince[limit]) > _limits[limit].grace + tolerance;
}

std::optional<std::size_t> BoundWatch::violated() const {
    for (std::size_t i = 0; i < _limits.size(); ++i)
        if (isViolated(i))
            return i;
    return std::nullopt;
}

} // namespace durative
