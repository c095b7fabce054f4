#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

namespace durative {

/// Whole microseconds. Event and sample times are integers, so ages are exact however long a run lasts.
using Micros = std::int64_t;

inline constexpr Micros microsPerSecond = 1'000'000;
inline constexpr Micros never = std::numeric_limits<Micros>::max();

/// What comparisons with a threshold, a refractory time or a phase's end forgive.
inline constexpr double tolerance = 1e-9;

/// A duration without end, in seconds. It is finite so that arithmetic stays plain, and so long that nothing fades in
/// it.
inline constexpr double endless = 1e30;

/// In seconds, unless a character has a day of its own.
inline constexpr double usualDay = 86'400;

inline Micros toMicros(double seconds) {
    return std::llround(seconds * microsPerSecond);
}

constexpr double toSeconds(Micros time) {
    return static_cast<double>(time) / microsPerSecond;
}

/// The least age at which a phase of this many seconds is over.
inline Micros phaseEnd(double seconds) {
    return static_cast<Micros>(std::ceil((seconds - tolerance) * microsPerSecond));
}

} // namespace durative
