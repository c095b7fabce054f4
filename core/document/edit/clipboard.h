#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/model/character.h"

#include <unordered_map>

namespace durative {

/// The nodes, people, states, replies, events, lines and poses among `ids` as XML, with the impulses and expressions
/// that they need; or nothing. `positions` says where nodes are that the file gives no position.
std::string copyToXml(const XmlNode& root, const NodeIds& ids,
                      const std::unordered_map<NodeId, Position>& positions = {});

struct PasteTarget {
    /// Where events go: the earliest at `time`, or without one a second after where it was.
    NodeId script = 0;
    std::optional<Micros> time;
    /// Where the highest node goes, if not where it was. Nodes keep their columns.
    std::optional<double> top;
};

struct Pasted {
    std::vector<NodeId> ids;
    /// Influences, sets and the like that name a dimension or a state which the character lacks.
    std::size_t leftOut = 0;
};

/// Adds what `copyToXml` gave, here or in another document. Names that are taken are changed, and references among
/// the pasted elements follow. A copy has no former names. Other text adds nothing.
Pasted pasteXml(TreeEdit& edit, std::string xml, const PasteTarget& target);

} // namespace durative
