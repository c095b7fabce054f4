#pragma once

#include <cmath>
#include <cstdint>

namespace durative {

/// Whole microseconds. Event and sample times are integers, so ages are exact however long a run lasts.
using Micros = std::int64_t;

inline constexpr Micros microsPerSecond = 1'000'000;

/// What comparisons with a threshold, a refractory time or a phase's end forgive.
inline constexpr double tolerance = 1e-9;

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
