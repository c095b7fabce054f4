#pragma once

#include "core/document/xml/xml.h"

#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

namespace durative {

using NodeIds = std::unordered_set<NodeId>;

/// Null where the tree has no such node. The document itself is node 0.
const XmlNode* findNode(const XmlNode& tree, NodeId id);
XmlNode* findNode(XmlNode& tree, NodeId id);
/// Null where the element is not below `root`.
const XmlNode* parentOf(const XmlNode& root, NodeId id);

/// One step of an edit. It holds what is not in the tree now, and applying it swaps the two, so it is its own undo.
struct TreeChange {
    NodeId node = 0;
    /// Where it has these, it swaps the node's attributes.
    std::optional<std::vector<XmlAttribute>> attributes;
    /// Else it puts `child` in at this place among the node's children, or takes it out from there.
    std::size_t place = 0;
    std::optional<XmlNode> child;
};

void undo(XmlNode& tree, std::vector<TreeChange>& changes);
void redo(XmlNode& tree, std::vector<TreeChange>& changes);

/// Whether all that these changes do to the tree is to set parameters of the network and places on its canvas, which no
/// script depends on.
bool onlyTunes(const XmlNode& tree, std::span<const TreeChange> changes);

/// Changes a tree at once, and records how to undo it. An id that is not in the tree changes nothing.
class TreeEdit {
public:
    /// `lastId` is the highest id ever given in this tree; new nodes count on from it.
    TreeEdit(XmlNode& tree, NodeId& lastId) : _tree(tree), _lastId(lastId) {}

    [[nodiscard]] const XmlNode& tree() const { return _tree; }
    [[nodiscard]] const XmlNode& root() const { return rootElement(_tree); }

    /// No value removes the attribute.
    void set(NodeId id, std::string_view attribute, const std::optional<std::string>& value);
    /// The same without a search. The node must be in the tree.
    void set(const XmlNode& node, std::string_view attribute, const std::optional<std::string>& value);
    /// Gives an inherited element the base's value again.
    void revert(NodeId id, std::string_view attribute);
    /// The same for all of it, down to its last child.
    void revertAll(NodeId id);
    /// Gives the child and all below it new ids, and returns the child's.
    NodeId insert(NodeId parent, std::size_t place, XmlNode child);
    NodeId append(NodeId parent, XmlNode child);
    /// An inherited element stays, marked as removed.
    void remove(const NodeIds& ids);
    void replaceChildren(const XmlNode& parent, std::vector<XmlNode> children);

    [[nodiscard]] std::span<const TreeChange> changes() const { return _changes; }
    /// Calls `look()` while the tree is as it was before them.
    void lookBack(const std::function<void()>& look);
    std::vector<TreeChange> takeChanges() { return std::move(_changes); }

private:
    void record(XmlNode& node, TreeChange change);
    void removeBelow(XmlNode& parent, const NodeIds& ids);
    void replaceAttributes(XmlNode& node, std::vector<XmlAttribute> attributes);
    void revertBelow(XmlNode& node);
    void renumber(XmlNode& node);

    XmlNode& _tree;
    NodeId& _lastId;
    std::vector<TreeChange> _changes;
};

} // namespace durative
