#pragma once

#include "core/face/pose/mesh.h"
#include "core/model/appearance.h"

#include <optional>

namespace durative {

/// A bust with a morph target for every action unit. `skin` runs from 0, the lightest, to 1, and is clamped to that.
/// It changes colours only. Without it, the look's own tone.
Mesh builtInHead(Look look, std::optional<double> skin = {});

double ownSkinTone(Look look);

} // namespace durative
