#pragma once

#include "core/face/pose/pose.h"

#include <cstdint>

namespace durative {

/// What a face's idle motion follows, besides the time.
struct Idling {
    std::uint32_t seed = 0;
    /// From 0 to 1, how strongly an expression shows: an engaged face keeps its eyes on the viewer.
    double engagement = 0;
    Emotions feelings{};
    bool blinks = true;
};

/// Adds blinks, glances, breathing and a slight sway.
void addIdleMotion(Pose& pose, double seconds, const Idling& idling);

} // namespace durative
