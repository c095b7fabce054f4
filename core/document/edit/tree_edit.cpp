#include "core/document/edit/tree_edit.h"

#include "core/document/xml/family.h"
#include "core/model/fields.h"

#include <algorithm>
#include <limits>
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

const XmlNode* parentOf(const XmlNode& root, NodeId id) {
    for (const XmlNode& child : root.children)
        if (const XmlNode* found = child.origin.node == id ? &root : parentOf(child, id))
            return found;
    return nullptr;
}

void undo(XmlNode& tree, std::vector<TreeChange>& changes) {
    for (auto change = changes.rbegin(); change != changes.rend(); ++change)
        swapChange(*findNode(tree, change->node), *change);
}

void redo(XmlNode& tree, std::vector<TreeChange>& changes) {
    for (TreeChange& change : changes)
        swapChange(*findNode(tree, change.node), change);
}

bool onlyTunes(const XmlNode& tree, std::span<const TreeChange> changes) {
    constexpr std::size_t mostLookedAt = 100; // each takes a search
    return changes.size() <= mostLookedAt && std::ranges::all_of(changes, [&tree](const TreeChange& change) {
               const XmlNode* node = change.attributes ? findNode(tree, change.node) : nullptr;
               const auto isTuning = [node](const XmlAttribute& attribute) {
                   return attribute.name == "x" || attribute.name == "y" ||
                          std::ranges::any_of(elementSpecs(), [&](const ElementSpec& spec) {
                              const Field* field = spec.tag == node->text ? spec.field(attribute.name) : nullptr;
                              return field && field->parameter;
                          });
               };
               const auto others = [&isTuning](std::vector<XmlAttribute> attributes) {
                   std::erase_if(attributes, isTuning);
                   return attributes;
               };
               return node && others(node->attributes) == others(*change.attributes);
           });
}

void TreeEdit::lookBack(const std::function<void()>& look) {
    undo(_tree, _changes);
    look();
    redo(_tree, _changes);
}

void TreeEdit::set(NodeId id, std::string_view attribute, const std::optional<std::string>& value) {
    if (const XmlNode* node = findNode(_tree, id))
        set(*node, attribute, value);
}

void TreeEdit::set(const XmlNode& node, std::string_view attribute, const std::optional<std::string>& value) {
    const std::string* present = node.attribute(attribute);
    if (present ? value == *present : !value)
        return;
    const XmlAttribute* ofBase = node.base ? findNamed(*node.base, attribute) : nullptr;
    XmlNode changed{.attributes = node.attributes};
    if (value || ofBase)
        changed.setAttribute(attribute, value.value_or(""));
    else
        changed.removeAttributes({attribute});
    replaceAttributes(const_cast<XmlNode&>(node), std::move(changed.attributes));
}

void TreeEdit::revert(NodeId id, std::string_view attribute) {
    XmlNode* node = findNode(_tree, id);
    if (!node || !node->base)
        return;
    std::vector<XmlAttribute> attributes = node->attributes;
    std::erase_if(attributes, [&](const XmlAttribute& other) { return other.name == attribute; });
    if (const XmlAttribute* ofBase = findNamed(*node->base, attribute))
        attributes.push_back(*ofBase);
    replaceAttributes(*node, std::move(attributes));
}

void TreeEdit::revertAll(NodeId id) {
    if (XmlNode* node = findNode(_tree, id); node && node->base)
        revertBelow(*node);
}

NodeId TreeEdit::insert(NodeId parent, std::size_t place, XmlNode child) {
    XmlNode* node = findNode(_tree, parent);
    if (!node)
        return 0;
    renumber(child);
    const NodeId id = child.origin.node;
    record(*node, {.place = std::min(place, node->children.size()), .child = std::move(child)});
    return id;
}

NodeId TreeEdit::append(NodeId parent, XmlNode child) {
    return insert(parent, std::numeric_limits<std::size_t>::max(), std::move(child));
}

void TreeEdit::replaceChildren(const XmlNode& parent, std::vector<XmlNode> children) {
    NodeIds old;
    for (const XmlNode& child : parent.children)
        old.insert(child.origin.node);
    remove(old);
    for (XmlNode& child : children)
        append(parent.origin.node, std::move(child));
}

void TreeEdit::replaceAttributes(XmlNode& node, std::vector<XmlAttribute> attributes) {
    if (attributes != node.attributes)
        record(node, {.attributes = std::move(attributes)});
}

void TreeEdit::revertBelow(XmlNode& node) {
    std::vector<XmlAttribute> attributes = *node.base;
    for (XmlAttribute& attribute : attributes) // a file that mentions the element must still say which it is
        attribute.inherited = node.origin.line == 0 || !isKeyAttribute(node, attribute.name);
    replaceAttributes(node, std::move(attributes));
    for (std::size_t place = node.children.size(); place-- > 0;) {
        if (node.children[place].base)
            revertBelow(node.children[place]);
        else if (node.children[place].isContent())
            record(node, {.place = place});
    }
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
        XmlNode& child = parent.children[place];
        if (!ids.contains(child.origin.node))
            removeBelow(child, ids);
        else if (child.base)
            set(child, "removed", "true");
        else
            record(parent, {.place = place});
    }
}

void TreeEdit::renumber(XmlNode& node) {
    node.origin = {.node = ++_lastId};
    for (XmlNode& child : node.children)
        renumber(child);
}

} // namespace durative
