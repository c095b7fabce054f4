#pragma once

#include "core/face/acting/acted_scene.h"
#include "core/face/rig/rig.h"
#include "viewers/playback/folding.h"
#include "viewers/playback/run_set.h"

namespace durative {

/// One path through a scene, as the studio shows it. Immutable. One without actors shows nothing.
struct ShownScene : ActedScene {
    /// By actor: its run, alone.
    std::vector<std::shared_ptr<const RunSet>> runSets;
    std::vector<std::shared_ptr<const Rig>> rigs;
};

/// `proposed` is the same path with another version of a character, or null. The rigs are left to the caller.
ShownScene shownScene(StagedScene staged, const StagedScene* proposed, const Progress& progress);

/// Where nothing happens to any actor.
std::vector<Fold> quietStretches(const ShownScene& scene);

} // namespace durative
