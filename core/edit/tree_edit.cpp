#include "core/edit/tree_edit.h"

#include <algorithm>
#include <utility>

namespace durative {
namespace {

void swapChange(XmlNode& node, TreeChange& change) {
    if (change.attributes) {
        node.attributes.swap(*change.attributes);
        return;
    }
    const auto place = node.children.begin() + static_cast<std::ptrdiff_t>(change.place);
    if (change.child) {
        node.children.insert(place, std::move(*change.child));
        change.child.reset();
    } else {
        change.child = std::move(*place);
        node.children.erase(place);
    }
}

} // namespace

const XmlNode* findNode(const XmlNode& tree, NodeId id) {
    if (tree.origin.node == id)
        return &tree;
    for (const XmlNode& child : tree.children)
        if (const XmlNode* found = findNode(child, id))
            return found;
    return nullptr;
}

XmlNode* findNode(XmlNode& tree, NodeId id) {
    return const_cast<XmlNode*>(findNode(std::as_const(tree), id));
}

NodeId highestId(const XmlNode& tree) {
    NodeId highest = tree.origin.node;
    for (const XmlNode& child : tree.children)
        highest = std::max(highest, highestId(child));
    return highest;
}

void undo(XmlNode& tree, std::vector<TreeChange>& changes) {
    for (auto change = changes.rbegin(); change != changes.rend(); ++change)
        swapChange(*findNode(tree, change->node), *change);
}

void redo(XmlNode& tree, std::vector<TreeChange>& changes) {
    for (TreeChange& change : changes)
        swapChange(*findNode(tree, change.node), change);
}

void TreeEdit::set(NodeId id, std::string_view attribute, const std::optional<std::string>& value) {
    XmlNode& target = *findNode(_tree, id);
    XmlNode changed{.attributes = target.attributes};
    if (value)
        changed.setAttribute(attribute, *value);
    else
        std::erase_if(changed.attributes, [&](const XmlAttribute& other) { return other.name == attribute; });
    if (changed.attributes != target.attributes)
        record(target, {.attributes = std::move(changed.attributes)});
}

NodeId TreeEdit::insert(NodeId parent, std::size_t place, XmlNode child) {
    renumber(child);
    const NodeId id = child.origin.node;
    record(*findNode(_tree, parent), {.place = place, .child = std::move(child)});
    return id;
}

NodeId TreeEdit::append(NodeId parent, XmlNode child) {
    return insert(parent, node(parent).children.size(), std::move(child));
}

void TreeEdit::remove(const NodeIds& ids) {
    removeBelow(_tree, ids);
}

void TreeEdit::record(XmlNode& node, TreeChange change) {
    change.node = node.origin.node;
    swapChange(node, change);
    _changes.push_back(std::move(change));
}

void TreeEdit::removeBelow(XmlNode& parent, const NodeIds& ids) {
    for (std::size_t place = parent.children.size(); place-- > 0;) {
        if (ids.contains(parent.children[place].origin.node))
            record(parent, {.place = place});
        else
            removeBelow(parent.children[place], ids);
    }
}

void TreeEdit::renumber(XmlNode& node) {
    node.origin = {.node = ++_lastId};
    for (XmlNode& child : node.children)
        renumber(child);
}

} // namespace durative
