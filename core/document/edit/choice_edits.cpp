#include "core/document/edit/choice_edits.h"

#include "core/document/edit/hold_edits.h"
#include "core/document/edit/outline.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/family.h"
#include "core/document/xml/versions.h"

namespace durative {
namespace {

bool isHolder(Located element) {
    return element.type == ElementType::Script || element.type == ElementType::Option;
}

std::string numberedName(const std::string& noun, const std::vector<std::string>& taken) {
    for (std::size_t number = taken.size() + 1;; ++number)
        if (std::string name = noun + ' ' + std::to_string(number); std::ranges::count(taken, name) == 0)
            return name;
}

void appendTaken(XmlNode& flat, const XmlNode& holder, const Path& path) {
    for (const XmlNode& child : holder.children)
        if (!child.isElement("choice") && !child.isRemoved())
            flat.children.push_back(child);
    for (const XmlNode* choice : childrenOf({&holder, ElementType::Script}, ElementType::Choice))
        for (const XmlNode* option : childrenOf({choice, ElementType::Choice}, ElementType::Option))
            if (path.takes(option->origin.node))
                appendTaken(flat, *option, path);
}

} // namespace

NodeId holderOf(const XmlNode& root, NodeId id) {
    NodeId holder = 0;
    for (const Located& above : pathTo(root, id))
        if (isHolder(above) && above.node->origin.node != id)
            holder = above.node->origin.node;
    return holder;
}

NodeId addScriptChoice(TreeEdit& edit, NodeId holder) {
    const std::vector<Located> above = pathTo(edit.root(), holder);
    if (above.empty() || !isHolder(above.back()))
        return 0;
    std::vector<std::string> taken;
    forEachElement(edit.root(), [&](const std::vector<Located>& path) {
        if (path.back().type == ElementType::Choice && path[1].node == above[1].node)
            taken.push_back(textOf(*path.back().node, "name"));
    });
    const NodeId choice =
        edit.append(holder, {.text = "choice", .attributes = {{"name", numberedName("choice", taken)}}});
    const NodeId first = addScriptOption(edit, choice);
    addScriptOption(edit, choice);
    return first;
}

XmlNode nextOption(const XmlNode& choice) {
    std::vector<std::string> taken;
    for (const XmlNode* option : childrenOf({&choice, ElementType::Choice}, ElementType::Option))
        taken.push_back(textOf(*option, "name"));
    return {.text = "option", .attributes = {{"name", numberedName("Option", taken)}}};
}

NodeId addScriptOption(TreeEdit& edit, NodeId choice) {
    const XmlNode* element = findNode(edit.root(), choice);
    return element ? edit.append(choice, nextOption(*element)) : 0;
}

NodeIds withEmptiedChoices(const XmlNode& root, NodeIds ids) {
    const auto isAmong = [&ids](const XmlNode* option) { return ids.contains(option->origin.node); };
    forEachElement(root, [&](const std::vector<Located>& path) {
        if (const std::vector<const XmlNode*> options = childrenOf(path.back(), ElementType::Option);
            !options.empty() && std::ranges::all_of(options, isAmong))
            ids.insert(path.back().node->origin.node);
    });
    return ids;
}

NodeIds moveIntoHolder(TreeEdit& edit, const NodeIds& ids, NodeId holder) {
    if (pathTo(edit.root(), holder).empty())
        return ids;
    const NodeIds whole = withReleases(edit.root(), ids);
    NodeIds after = ids;
    NodeIds leaving;
    std::vector<XmlNode> copies;
    forEachElement(edit.root(), [&](const std::vector<Located>& path) {
        const XmlNode& node = *path.back().node;
        if (!whole.contains(node.origin.node) || !node.attribute("at") || !isHolder(path[path.size() - 2]) ||
            path[path.size() - 2].node->origin.node == holder)
            return;
        leaving.insert(node.origin.node);
        copies.push_back(detached(node));
        copies.back().origin = node.origin;
        copies.back().gap = XmlNode::Gap::Line;
    });
    edit.remove(leaving);
    const double day = dialectOf(edit.root()).day;
    for (XmlNode& copy : copies) {
        const bool wasAmong = after.erase(copy.origin.node) > 0;
        const Micros at = writtenTime(textOf(copy, "at"), day);
        if (const NodeId moved = addTimed(edit, holder, at, std::move(copy)); wasAmong)
            after.insert(moved);
    }
    return after;
}

NodeIds withOptionContents(const XmlNode& root, NodeIds ids) {
    if (ids.size() != 1)
        return ids;
    const std::vector<Located> path = pathTo(root, *ids.begin());
    if (path.empty() || path.back().type != ElementType::Option)
        return ids;
    const std::function<void(const XmlNode&)> add = [&](const XmlNode& node) {
        ids.insert(node.origin.node);
        std::ranges::for_each(node.children, add);
    };
    add(*path.back().node);
    return ids;
}

XmlNode flattenedOn(const XmlNode& script, const Path& path) {
    XmlNode flat = script;
    if (path.picks.empty())
        return flat;
    flat.children.clear();
    appendTaken(flat, script, path);
    return flat;
}

} // namespace durative
