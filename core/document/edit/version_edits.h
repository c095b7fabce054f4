#pragma once

#include "core/document/edit/tree_edit.h"

#include <functional>
#include <map>

// What any edit owes to other versions: of the file format, and of the character in players' saved games.

namespace durative {

using NamesById = std::map<NodeId, std::string>;

/// The names of all elements that can have a `was`.
NamesById namesIn(const XmlNode& root);

/// Makes the change. Whatever it renames then lists in `was` the name that it has among `saved`, if any, and a file of
/// format 1 becomes one of format 2 if it has gained anything of that.
void changeKeepingVersions(TreeEdit& edit, const NamesById& saved, const std::function<void(TreeEdit&)>& change);

} // namespace durative
