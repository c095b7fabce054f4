#pragma once

#include <algorithm>
#include <cmath>

namespace durative {

/// A muscle as two lags in a row: its excitation follows a command, and its contraction follows the excitation.
/// So it starts and stops gently, turns smoothly when the command changes, and never overshoots.
struct Muscle {
    /// Rate times duration that brings a resting muscle to 95% of a command.
    static constexpr double settling = 4.74;

    double excitation = 0;
    double contraction = 0;

    /// Holds a command for `effort`, which is seconds times a rate. Exact, so steps of any size agree.
    void follow(double command, double effort) {
        const double left = std::exp(-effort);
        const double lag = excitation - command;
        contraction = command + (contraction - command + lag * effort) * left;
        excitation = command + lag * left;
    }
};

struct Efforts {
    double contracting = 0;
    double relaxing = 0;
};

/// Of an expression with this time course, over its first `seconds`.
inline Efforts effortsOver(double seconds, double attack, double hold, double release) {
    constexpr double leastPhase = 1e-3;
    attack = std::max(attack, leastPhase);
    const double driven = std::min(seconds, attack + hold);
    return {Muscle::settling * driven / attack, Muscle::settling * (seconds - driven) / std::max(release, leastPhase)};
}

} // namespace durative
