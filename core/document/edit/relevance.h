#pragma once

#include "core/document/edit/outline.h"
#include "core/document/edit/tree_edit.h"

// Which fields of an element mean something, given the rest of the character.

namespace durative {

/// Whether the dimension or group of this name has a level for each person.
bool isDirectedLevel(const XmlNode& root, std::string_view name);

/// Whether the last element of the path states this field, or could make use of it.
bool fieldApplies(const std::vector<Located>& path, std::string_view field);

/// Unless this dimension or group is directed, takes away what only a directed one can have: people's resting levels,
/// the targets of sets, bounds and expectations, and the `toward` of its effects.
void dropStrayTargets(TreeEdit& edit, const std::string& level);

} // namespace durative
