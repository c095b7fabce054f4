#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/model/fields.h"

#include <functional>
#include <map>

// What any edit owes to other versions: of the file format, and of the character in players' saved games.

namespace durative {

using NamesById = std::map<NodeId, std::string>;

/// One part of a character gets another name.
struct Renaming {
    ElementType type = ElementType::Dimension;
    std::string from;
    std::string to;

    [[nodiscard]] Renaming reversed() const { return {type, to, from}; }
    [[nodiscard]] FormerNames asFormerNames() const { return {{{{std::string(specOf(type).tag), from}, to}}}; }
};

/// The names of all elements that can have a `was`.
NamesById namesIn(const XmlNode& root);

/// What has another name than it had in `before`.
std::vector<Renaming> renamingsSince(const NamesById& before, const XmlNode& root);

/// Makes the change. Whatever it renames then lists in `was` the name that it has among `saved`, if any, and a file of
/// format 1 becomes one of format 2 if it has gained anything of that.
void changeKeepingVersions(TreeEdit& edit, const NamesById& saved, const std::function<void(TreeEdit&)>& change);

} // namespace durative
