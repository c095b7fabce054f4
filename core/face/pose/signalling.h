#pragma once

#include "core/engine/sim/trace.h"
#include "core/face/pose/agenda.h"
#include "core/face/pose/pose.h"

namespace durative {

/// A function marked in a line, and what it became in one run.
struct ChosenSignal {
    SignalSpan span;
    /// From the start of its first word until it is let go, in the script's time.
    Micros at = 0;
    Micros until = 0;
    /// Lives as long as what chose it. A built-in row has no origin.
    const SignalRow* row = nullptr;
};

/// Turns a script's functions into facial signals, by the character's table and the state at each one's start.
class Signalling {
public:
    Signalling() = default;
    /// The character must be valid.
    Signalling(const Character& character, const Script& script);

    /// Those that show at some time in the span, in order.
    [[nodiscard]] std::vector<ChosenSignal> chosen(const Trace& trace, Micros from, Micros to) const;

    /// Adds them to the pose at a share of their strength, and returns how strongly they show, from 0 to 1.
    double addTo(Pose& pose, const Trace& trace, Micros time, double share = 1) const;

private:
    struct Rule {
        SignalRow row;
        /// The place of its dimension, and that dimension's range.
        std::optional<std::size_t> index;
        Dimension range;
    };

    [[nodiscard]] const SignalRow& rowFor(SignalFunction function, const State& state) const;

    std::vector<Rule> _rules;
    Agenda<ChosenSignal> _marked;
};

} // namespace durative
