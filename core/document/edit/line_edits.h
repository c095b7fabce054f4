#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/model/character.h"

// The lines and poses of a script. xml/line_markup.h says what markup is, and gives that of a line.
// They are added, moved, copied and deleted like events.

namespace durative {

/// Why this cannot be the content of a line of the character's; empty where it can.
std::string objectionToLine(const Character& character, std::string_view markup);

/// Replaces a line's content, unless the markup is the same or does not parse. Expectations of activations follow
/// its impulses to their new times.
void setLineMarkup(TreeEdit& edit, const Script& script, NodeId line, std::string_view markup);

} // namespace durative
