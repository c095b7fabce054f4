#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/model/choices.h"

// The choices of a character's own scripts. A holder is a `<script>` or an `<option>`.

namespace durative {

/// The nearest one that the element is in, or 0.
NodeId holderOf(const XmlNode& root, NodeId id);

/// An empty one for this choice, of a script or a scene, with a number that is free.
XmlNode nextOption(const XmlNode& choice);

/// Adds a choice with two empty options, and gives the first.
NodeId addScriptChoice(TreeEdit& edit, NodeId holder);
NodeId addScriptOption(TreeEdit& edit, NodeId choice);
/// These, and the choices that would have no option without them.
NodeIds withEmptiedChoices(const XmlNode& root, NodeIds ids);

/// Moves the events, lines, poses and expectations among `ids` into a holder, and gives their new ids. A held impulse
/// takes its release along.
NodeIds moveIntoHolder(TreeEdit& edit, const NodeIds& ids, NodeId holder);

/// Where one option is all that there is, it and all that it holds. Else they themselves.
NodeIds withOptionContents(const XmlNode& root, NodeIds ids);

/// A `<script>` without choices, which plays as this one does on the path.
XmlNode flattenedOn(const XmlNode& script, const Path& path);

} // namespace durative
