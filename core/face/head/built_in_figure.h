#pragma once

#include "core/face/pose/mesh.h"
#include "core/model/appearance.h"

namespace durative {

/// From the head to the thighs, with every bone, and a morph target for every action unit.
Mesh builtInFigure(const Likeness& likeness);

double ownSkinTone(Look look);
Hair ownHair(Look look);

} // namespace durative
