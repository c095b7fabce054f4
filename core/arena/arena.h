#pragma once

#include "core/arena/arena_log.h"
#include "core/arena/scene.h"

namespace durative {

/// One run of a scene. The same scene, condition and seed give the same run. A copy is a checkpoint.
class Arena {
public:
    /// Throws `std::runtime_error`, with the cause, where a role's character lacks what the rules need.
    Arena(std::shared_ptr<const ArenaScene> scene, std::size_t condition, std::uint64_t seed);

    [[nodiscard]] Micros now() const;
    /// Whether it has reached the scene's duration.
    [[nodiscard]] bool isOver() const;
    /// The log may be null.
    void step(ArenaLog* log);
    /// Takes effect at once, whatever its time. The scene's own are applied by `step`.
    void intervene(const Intervention& intervention, ArenaLog* log);
    [[nodiscard]] Snapshot snapshot() const;
};

} // namespace durative
