#pragma once

#include "core/base/time.h"

#include <optional>

namespace durative {

/// Samples are at k / rate, from 0 to the duration inclusive. Nothing for one after that.
inline std::optional<Micros> sampleTime(std::int64_t sample, double rateHz, Micros duration) {
    const double seconds = static_cast<double>(sample) / rateHz;
    // At a very low rate, the next time may be too late for `Micros`.
    if (seconds > toSeconds(duration) + 1 || toMicros(seconds) > duration)
        return std::nullopt;
    return toMicros(seconds);
}

} // namespace durative
