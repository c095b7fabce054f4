#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/face/rig/rig.h"

namespace durative {

/// A control as the mapping editor lists it: an action unit with both its sides, a viseme or an emotion.
bool belongsTo(const Binding& binding, const FaceControl& control);

std::vector<const FaceControl*> listedControls();

/// Those of `bindings` that belong to the control.
std::vector<Binding> bindingsOf(const FaceControl& control, std::span<const Binding> bindings);

/// Makes these the control's only bindings, in place of the automatic ones too.
void mapControl(TreeEdit& edit, const Avatar& avatar, const FaceControl& control, std::span<const Binding> bindings);

/// Gives the control its automatic bindings again.
void unmapControl(TreeEdit& edit, const FaceControl& control);

/// The control in full, and nothing else.
Pose poseOf(const FaceControl& control);

} // namespace durative
