#pragma once

#include "core/engine/sim/level_names.h"
#include "core/face/rig/shape_weights.h"

#include <span>

namespace durative {

/// One moment of a performance, as it is sent.
struct LiveFrame {
    /// Its time is that since the performance began.
    const State& state;
    /// Those since the last frame.
    std::span<const Activation> activations;
    Pose pose;
};

} // namespace durative
