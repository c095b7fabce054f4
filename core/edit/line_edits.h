#pragma once

#include "core/edit/tree_edit.h"
#include "core/model/character.h"

// The lines and poses of a script. core/io/line_markup.h says what markup is, and gives that of a line.
// They are moved, copied and deleted like events.

namespace durative {

/// Why this cannot be the content of a line of the character's; empty where it can.
std::string objectionToLine(const Character& character, std::string_view markup);

/// Adds a line after the events that are no later. Markup that does not parse adds nothing, and gives 0.
NodeId addLine(TreeEdit& edit, NodeId script, Micros at, std::string_view markup);

/// Replaces a line's content, unless the markup is the same or does not parse. Expectations of activations follow
/// its impulses to their new times.
void setLineMarkup(TreeEdit& edit, const Script& script, NodeId line, std::string_view markup);

NodeId addPose(TreeEdit& edit, NodeId script, const HeldPose& pose);

} // namespace durative
