#pragma once

#include "core/face/head/sculpt/part.h"

namespace durative::sculpt {

/// Darkens skin, hair and cloth by how much of the sky is hidden from them.
void bakeOcclusion(Parts& parts);

} // namespace durative::sculpt
