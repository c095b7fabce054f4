#pragma once

#include "core/base/progress.h"
#include "core/face/rig/avatar.h"
#include "core/model/appearance.h"

#include <filesystem>

// A performance as a binary glTF. Both throw `std::runtime_error`, naming the cause, or what `poseOf` throws.

namespace durative {

struct PoseFrames {
    /// At least 1.
    std::size_t count = 1;
    /// Frames a second.
    double rate = 30;
    std::function<Pose(std::size_t frame)> poseOf;
};

/// The avatar's own file, with all that it needs inside, and with an animation of its targets and bones.
std::string animatedAvatar(std::string_view bytes, const std::filesystem::path& folder,
                           std::span<const Binding> bindings, const PoseFrames& frames);

/// A VRM animation, which plays on any VRM. Hands meet the body best on one with these proportions.
std::string vrmAnimation(const Skeleton& skeleton, const PoseFrames& frames);

} // namespace durative
