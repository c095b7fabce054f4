#pragma once

#include "core/face/rig/units.h"

namespace durative {

/// What drives an ARKit blend shape, however its name is spelt. Empty for others, and for those that nothing drives.
std::vector<UnitPull> arkitPulls(std::string_view name);

} // namespace durative
