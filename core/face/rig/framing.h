#pragma once

#include "core/face/rig/avatar.h"

namespace durative {

/// Sets the framing. With a head bone, the head is what `extras` says follows it. Without one, a figure that stands
/// tall has its head at the top, and anything else is shown whole.
void frameHead(Avatar& avatar, std::optional<glm::vec3> headBone);

/// Lets all that is above the neck turn with the head, taking the neck to be where the framing puts the built-in one.
void findHeadByHeight(Avatar& avatar);

} // namespace durative
