#pragma once

#include "core/face/head/sculpt/design.h"

namespace durative::sculpt {

/// Where a point of the head belongs in a look. It bends space smoothly, so what was apart stays apart.
Vec proportioned(const Proportions& proportions, Vec p);

/// The normal there of a surface that had `normal` at `p`.
Vec proportionedNormal(const Proportions& proportions, Vec p, Vec normal);

} // namespace durative::sculpt
