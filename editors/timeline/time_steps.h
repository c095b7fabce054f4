#pragma once

#include "viewers/plots/lane.h"

namespace durative {

/// A power of ten of seconds about as long as these pixels, so that dragged times stay tidy.
inline double timeStep(const Lane& lane, double pixels) {
    return std::pow(10.0, std::round(std::log10(lane.timeOf(pixels) - lane.timeOf(0))));
}

inline Micros roundedTime(double seconds, double step) {
    return toMicros(std::max(0.0, std::round(seconds / step) * step));
}

} // namespace durative
