#pragma once

#include "core/engine/crowd/sheet.h"

// Instances outside their crowd: on their way to bytes, to another network or to the exact engine.
namespace durative {

/// Its times count from the present.
struct InstanceImage {
    SlotImage own;
    Company company;
    Habits habits;
    /// By target.
    std::vector<SlotImage> people;
};

/// What is needed to understand an image.
struct Layout {
    std::shared_ptr<const Network> network;
    /// By dimension: whether its column merged. Absent where the image has only the level and the held stimuli.
    std::vector<std::optional<bool>> merges;
};

/// It keeps each level and the held stimuli, and makes the others one that fades.
InstanceImage imageOfState(const State& state);
/// It has the same future. Its time is `now`, or later where a stimulus is older than that.
State stateOfImage(const InstanceImage& image, const Layout& layout, Micros now = 0);

} // namespace durative
