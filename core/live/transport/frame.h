#pragma once

#include "core/engine/sim/level_names.h"
#include "core/face/pose/pose.h"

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

/// Whose names the shapes of a face go by.
enum class FaceNames { Vrm0, Vrm1, Arkit };

/// By `FaceNames`.
inline constexpr std::array<std::string_view, 3> faceNamesWords{"vrm0", "vrm1", "arkit"};

} // namespace durative
