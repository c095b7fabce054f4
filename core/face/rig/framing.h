#pragma once

#include "core/face/rig/avatar.h"

namespace durative {

/// Frames the head, which is what the head's bone carries. Without that bone, a figure that stands tall has its head at
/// the top, anything else is shown whole, and the mesh gets a head's bone there.
void frameHead(Avatar& avatar);

/// From the crown to the hanging hands. An avatar without arms keeps its framing.
void frameBody(Avatar& avatar);

/// Finds the skeleton's `front`.
void measureChest(Mesh& mesh);

} // namespace durative
