#pragma once

#include "core/model/character.h"

namespace durative {

/// What a button, a key or a message asks of a character while it performs.
struct Order {
    enum class Verb { Impulse, Set, Preset, Cue, Calm, Text, Forget };

    /// How many seconds a calm takes, unless it is told.
    static constexpr double usualCalm = 2;

    Verb verb = Verb::Impulse;
    /// Of the impulse, dimension, preset or script; or the line of text.
    std::string name;
    /// The impulse's intensity, or the level that is set.
    double value = 1;
    /// How many seconds a set, a preset or a calm takes.
    double over = 0;

    bool operator==(const Order&) const = default;
};

/// Why the character cannot obey it, and how to mend it; empty where it can.
std::string objectionTo(const Order& order, const Character& character);

} // namespace durative
