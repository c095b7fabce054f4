#pragma once

#include "core/model/events.h"

namespace durative {

/// Sets the levels of a preset, in this many seconds.
struct PresetOrder {
    std::string name;
    double over = 0;
};

/// Plays a script on top of what is happening.
struct CueOrder {
    std::string name;
};

/// Leads back to the start, in this many seconds.
struct CalmOrder {
    double over = 2;
};

/// What a button, a key or a message asks of a character while it performs. An event's own time does not count.
using Order = std::variant<Event, PresetOrder, CueOrder, CalmOrder>;

/// Null unless the order is an event of this kind.
const Event* eventIn(const Order& order, EventKind kind);
/// Whether it is what a fader sends.
bool slides(const Order& order);

/// For an order from outside. It takes a set of "trust[Bren]" for one with a target, a former name for the present one,
/// and a value that only a float's rounding has put outside its range for the end of that range.
void interpret(Order& order, const Character& character);

/// Why the character cannot obey it, and how to mend it; empty where it can.
std::string objectionTo(const Order& order, const Character& character);

} // namespace durative
