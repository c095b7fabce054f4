#pragma once

#include "core/engine/sim/state.h"
#include "core/face/pose/pose.h"

#include <span>

namespace durative {

/// One moment of a performance, as it is sent.
struct LiveFrame {
    /// Since the performance began.
    Micros time = 0;
    /// One for each of the character's dimensions.
    std::span<const double> levels;
    /// Those since the last frame.
    std::span<const Activation> activations;
    Pose pose;
};

/// Whose names the shapes of a face go by.
enum class FaceNames { Vrm0, Vrm1, Arkit };

/// By `FaceNames`.
inline constexpr std::array<std::string_view, 3> faceNamesWords{"vrm0", "vrm1", "arkit"};

} // namespace durative
