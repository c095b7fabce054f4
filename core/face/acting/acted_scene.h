#pragma once

#include "core/engine/scene/staging.h"
#include "core/face/acting/acted_run.h"

namespace durative {

/// A path through a scene that is ready to be seen and heard. The actors sit in rows, from the left in file order.
struct ActedScene : StagedScene {
    /// Each has its actor's name.
    std::vector<ActedRun> actors;

    /// How many sit in a row.
    [[nodiscard]] std::size_t columns() const;
    /// Turned to whoever speaks, and the speaker to whoever is spoken to. Each blinks in its own time.
    [[nodiscard]] Pose poseAt(std::size_t actor, Micros time, ActingOptions options) const;
    /// All the voices. Pieces that meet join without a seam.
    [[nodiscard]] Sound sound(Micros from, Micros to, const Progress& progress = {}) const;
};

ActedScene act(StagedScene staged, const Progress& progress = {});

} // namespace durative
