#pragma once

#include "core/face/head/packed_head.h"
#include "core/face/head/sculpt/design.h"

namespace durative::sculpt {

/// All parts as one mesh in metres, with their proportions, shadows and morph targets.
TonedHead assembleHead(const Design& design);

} // namespace durative::sculpt
