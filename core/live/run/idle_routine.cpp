#include "core/live/run/idle_routine.h"

namespace durative {

std::optional<Order> IdleRoutine::visit(Micros now) {
    constexpr double quickCalm = 0.5;
    const bool wasAttracting = _phase == Phase::Attracting;
    _phase = Phase::Visited;
    _since = now;
    return wasAttracting ? std::optional<Order>(CalmOrder{quickCalm, _remembers}) : std::nullopt;
}

std::optional<Order> IdleRoutine::due(Micros now, const Take& take) {
    constexpr Micros restBeforeScript = 5 * microsPerSecond;
    constexpr Micros restAfterScript = 8 * microsPerSecond;
    if (_phase == Phase::Calming) {
        if (_attract.empty() || now < _since + restBeforeScript)
            return std::nullopt;
        _phase = Phase::Attracting;
        _since = now;
        return CueOrder{_attract};
    }
    if (now < std::max(_since, take.end()) + (_phase == Phase::Visited ? _patience : restAfterScript))
        return std::nullopt;
    _phase = Phase::Calming;
    _since = now;
    return CalmOrder{.sparesPeople = _remembers};
}

} // namespace durative
