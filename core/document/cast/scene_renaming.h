#pragma once

#include "core/document/edit/version_edits.h"
#include "core/model/scene.h"

namespace durative {

struct SceneRenamed {
    /// How many attributes have changed.
    std::size_t places = 0;
    /// How many keep the old name, since they also concern the actor `sharedWith`, whose part is not renamed.
    std::size_t kept = 0;
    std::string sharedWith;
};

/// Renames a part in a scene's tree, wherever that concerns only actors for whom `isRenamed`. A person's actor is
/// renamed too. `scene` was read from the tree. Throws `std::runtime_error` where the scene would play differently.
SceneRenamed renameInScene(XmlNode& root, const Scene& scene, const std::vector<bool>& isRenamed,
                           const Renaming& renaming);

} // namespace durative
