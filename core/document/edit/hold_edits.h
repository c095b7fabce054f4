#pragma once

#include "core/document/edit/tree_edit.h"

// A held impulse and its release are two elements, and one thing to an author.

namespace durative {

/// The same elements, and the release of each hold whose impulses are all among them.
NodeIds withReleases(const XmlNode& root, NodeIds ids);

/// Before a field of an event is set, keeps the rest of its hold with it. All take a new name or target, an end that
/// passes the other takes it along, and an impulse that is no longer held loses its release.
void followHold(TreeEdit& edit, NodeId id, std::string_view field, const std::optional<std::string>& value);

} // namespace durative
