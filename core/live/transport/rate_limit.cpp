#include "core/live/transport/rate_limit.h"

#include "core/base/limits.h"

namespace durative {
namespace {

static_assert(RateLimit::reserve + RateLimit::lastingRate * 24 * 3600 < limits::events);

/// At the most, but for text, whose events are not known until it is appraised.
double eventsAddedBy(const Order& order, const Character& character) {
    constexpr double ofText = 3;
    std::size_t count = 1;
    if (order.verb == Order::Verb::Text)
        return ofText;
    if (order.verb == Order::Verb::Calm || order.verb == Order::Verb::Preset)
        count = character.dimensions.size();
    else if (const Script* script = order.verb == Order::Verb::Cue ? findNamed(character.scripts, order.name) : nullptr)
        count = script->events.size() + script->lines.size() + script->poses.size();
    return static_cast<double>(std::max<std::size_t>(count, 1));
}

} // namespace

void RateLimit::Allowance::recover(double rate, Micros now) {
    spent = std::max(0.0, spent - rate * toSeconds(now - at));
    at = now;
}

bool RateLimit::allows(const Order& order, const Character& character, Micros now) {
    Allowance& control = _controls[{order.verb, order.verb == Order::Verb::Text ? "" : order.name}];
    control.recover(controlRate, now);
    _reserve.recover(lastingRate, now);
    if (control.spent + 1 > controlBurst || _reserve.spent + 1 > reserve)
        return false;
    const bool runsLow = _reserve.spent > 0.9 * reserve;
    control.spent += eventsAddedBy(order, character) * (runsLow ? controlRate : 1); // then one a second
    charge(order, character);
    return true;
}

void RateLimit::charge(const Order& order, const Character& character) {
    _reserve.spent += eventsAddedBy(order, character);
}

} // namespace durative
