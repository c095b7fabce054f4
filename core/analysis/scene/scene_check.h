#pragma once

#include "core/analysis/contract/paths.h"
#include "core/analysis/tune/tune.h"
#include "core/engine/scene/staging.h"

#include <deque>

namespace durative {

/// How one actor fares over the paths.
struct ActorCheck {
    /// By path. Their scripts keep only the path and the expectations: stage a path again to play it.
    std::vector<RunVerdict> verdicts;
    /// Its character's bounds, then the scene's bounds and expectations. They point into `verdicts`.
    std::vector<Requirement> requirements;
    /// Places in its character's `states`. A stand-in has none.
    std::vector<std::size_t> unreachedStates;
};

/// It can be moved, and not copied.
struct SceneCheck {
    std::shared_ptr<const Scene> scene;
    std::vector<Path> paths;
    /// False where there are more, and those were searched for.
    bool coversAll = true;
    std::deque<ActorCheck> actors;
    /// Lines and replies that no checked path says.
    std::vector<const Beat*> unreachedLines;

    SceneCheck() = default;
    SceneCheck(SceneCheck&&) = default;
    SceneCheck& operator=(SceneCheck&&) = default;

    /// Whether one of this actor's is stated in the scene, and not in its character's file.
    [[nodiscard]] bool isOfScene(std::size_t actor, const Requirement& requirement) const;
};

/// Judges each actor on each path against its own bounds and the scene's. It throws what staging does.
SceneCheck checkScene(const std::shared_ptr<const Scene>& scene, const PathSearch& search = {},
                      const Progress& progress = {});

/// Warnings at the scene's own elements: of what no path reaches, and of actors who feel none of the words they hear.
void findIdle(const SceneCheck& check, Diagnostics& diagnostics);

/// The scene with another version of an actor's character, for all actors who share its file.
Scene recast(Scene scene, std::size_t actor, const Character& character);

/// Tunes the file of an actor that has one, until the scene's demands on all who share it hold on every path, and its
/// own contract does too. The adjustments are to the actor's `own`.
Tuning tuneActor(const Scene& scene, std::size_t actor, std::uint32_t seed = 1, const Progress& progress = {});

} // namespace durative
