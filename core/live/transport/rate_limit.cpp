#include "core/live/transport/rate_limit.h"

#include <utility>

namespace durative {
namespace {

/// Whether they differ only in their value, as those of one fader do.
bool isSameMove(const Event& one, const Event& other) {
    return std::ranges::all_of(specOf(one.kind).details, [&](const Field& detail) {
        return attributeOf(one, detail) == attributeOf(other, detail);
    });
}

} // namespace

void RateLimit::Allowance::recover(Micros now) {
    spent = std::max(0.0, spent - rate * toSeconds(now - std::exchange(at, now)));
}

bool RateLimit::Allowance::hasOne(Micros now) {
    recover(now);
    return spent + 1 <= burst;
}

void RateLimit::Allowance::spend(Micros now) {
    recover(now);
    spent = std::min(spent + 1, burst);
}

bool RateLimit::Control::press(Micros now) {
    if (waiting >= mostWaiting || !presses.hasOne(now))
        return false;
    presses.spend(now);
    ++waiting;
    return true;
}

bool RateLimit::admit(Order order, Micros now) {
    if (slides(order)) {
        hold(std::move(order), now);
        return true;
    }
    const auto* calm = std::get_if<CalmOrder>(&order);
    // A release that was dropped would leave its hold for good, and one that is repeated does no harm.
    if (!controlOf(order).press(now) && !(eventIn(order, EventKind::Release) && _ready.size() < limits::holds)) {
        if (!calm)
            return false;
        // Even in a flood, a calm is dropped only where the one before it has left nothing to do.
        _replaced += std::erase_if(_held, [](const Order& held) { return eventIn(held, EventKind::Set) != nullptr; });
        if (_lastCalm && _lastCalm->over <= calm->over)
            return false;
    }
    for (Order& held : std::exchange(_held, {}))
        letThrough(std::move(held), now);
    letThrough(std::move(order), now);
    return true;
}

std::vector<Order> RateLimit::take(Micros now) {
    for (Order& held : std::exchange(_held, {})) {
        if (_faders.hasOne(now) && controlOf(held).slides.hasOne(now))
            letThrough(std::move(held), now);
        else
            _held.push_back(std::move(held));
    }
    for (const Order& order : _ready)
        controlOf(order).waiting = 0;
    return std::exchange(_ready, {});
}

/// Free text, such as a line, names no control of its own.
RateLimit::Control& RateLimit::controlOf(const Order& order) {
    if (const auto* event = std::get_if<Event>(&order))
        return _controls[{std::variant_size_v<Order> + static_cast<std::size_t>(event->kind),
                          specOf(event->kind).name.refersTo ? event->name : ""}];
    const auto* preset = std::get_if<PresetOrder>(&order);
    const auto* cue = std::get_if<CueOrder>(&order);
    return _controls[{order.index(), preset ? preset->name : cue ? cue->name : ""}];
}

void RateLimit::hold(Order order, Micros now) {
    const Event& event = std::get<Event>(order);
    const auto earlier = std::ranges::find_if(_held, [&event](const Order& held) {
        const Event* other = eventIn(held, event.kind);
        return other && other->name == event.name;
    });
    if (earlier == _held.end())
        return _held.push_back(std::move(order));
    // A jump and then a glide from there are two orders, and not two values of one fader.
    if (!isSameMove(std::get<Event>(*earlier), event) && controlOf(order).press(now))
        letThrough(std::move(*earlier), now);
    else
        ++_replaced;
    *earlier = std::move(order);
}

void RateLimit::letThrough(Order order, Micros now) {
    if (slides(order)) {
        _faders.spend(now);
        controlOf(order).slides.spend(now);
    }
    const auto* calm = std::get_if<CalmOrder>(&order);
    _lastCalm = calm ? std::optional(*calm) : std::nullopt;
    _ready.push_back(std::move(order));
}

} // namespace durative
