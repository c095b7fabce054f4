#pragma once

#include "core/document/edit/outline.h"
#include "core/document/edit/tree_edit.h"

// Edits that keep names and the references to them in step. The table of fields says what refers to what.

namespace durative {

/// Why a field of this element cannot take this value; empty where it can. No value means the default.
std::string objectionTo(const XmlNode& root, Located element, const Field& field,
                        const std::optional<std::string>& value);

/// Sets a field. Where that renames something, every reference follows, and where it leaves a level
/// undirected, the targets of that go.
void setField(TreeEdit& edit, NodeId id, std::string_view field, const std::optional<std::string>& value);

/// After a rename: lists the name that others may know it by in its `was`, and takes its present one out of that.
void keepFormerName(TreeEdit& edit, NodeId id, const std::string& former);

/// Removes the elements and whatever would refer to nothing without them: wires, events, sets, bounds, states,
/// replies, and the links of traits.
void removeWithReferences(TreeEdit& edit, NodeIds ids);

/// Brings back an inherited element that was removed, and the inherited elements that refer to it.
void restoreWithReferences(TreeEdit& edit, NodeId id);

/// Adds a child after the last of its tag, or else where the schema's order suggests.
NodeId addElement(TreeEdit& edit, NodeId parent, XmlNode child);

} // namespace durative
