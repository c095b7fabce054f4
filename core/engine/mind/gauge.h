#pragma once

#include "core/engine/sim/state.h"

namespace durative {

/// A weighted sum of levels, which a faculty compares with its thresholds.
struct Gauge {
    using Term = Network::Group::Input;

    std::vector<Term> terms;

    [[nodiscard]] double read(const State& state) const;
    [[nodiscard]] bool reaches(double level, const State& state) const { return read(state) >= level - tolerance; }
};

/// A moment at which a faculty must look again: when a gauge comes to reach a level, or ceases to.
struct Tripwire {
    const Gauge* gauge = nullptr;
    double level = 0;
    bool whenReached = true;
};

/// The first microsecond from `first` to `last` at which one of them trips. Their dimensions must turn no corner by
/// then.
std::optional<Micros> firstTrip(const State& state, std::span<const Tripwire> tripwires, Micros first, Micros last);
/// Advances to the first microsecond after now at which one of them trips, or else to `until`. Returns whether one did.
bool advanceUntilTripped(State& state, std::span<const Tripwire> tripwires, Micros until);

} // namespace durative
