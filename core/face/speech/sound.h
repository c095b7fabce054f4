#pragma once

#include "core/base/time.h"

#include <vector>

namespace durative {

/// Mono samples at `sampleRate`.
using Sound = std::vector<std::int16_t>;

inline constexpr int sampleRate = 22'050;

/// How many samples come before a time.
constexpr std::int64_t samplesIn(Micros time) {
    return time / microsPerSecond * sampleRate + time % microsPerSecond * sampleRate / microsPerSecond;
}

constexpr Micros lengthOf(std::int64_t samples) {
    return samples * microsPerSecond / sampleRate;
}

} // namespace durative
