#include "core/document/edit/face_edits.h"

#include "core/base/numbers.h"
#include "core/document/edit/references.h"
#include "core/document/xml/character_xml.h"
#include "core/model/signal_table.h"

namespace durative {
namespace {

bool statesFunction(const Character& character, SignalFunction function) {
    return std::ranges::count(character.signalRows, function, &SignalRow::function) > 0;
}

NodeId writeSignal(TreeEdit& edit, const SignalRow& row) {
    XmlNode element = toXml(row);
    if (childrenOf({&edit.root()}, ElementType::Signal).empty())
        element.gap = XmlNode::Gap::BlankLine;
    return addElement(edit, edit.root().origin.node, std::move(element));
}

/// Calls `change` with the id of `<face>`, which is made first where there is none and `needed`.
template <class Change>
void changeFace(TreeEdit& edit, bool needed, Change change) {
    const auto faces = childrenOf({&edit.root()}, ElementType::Face);
    if (faces.empty() && !needed)
        return;
    const NodeId id = faces.empty()
                          ? addElement(edit, edit.root().origin.node, {.gap = XmlNode::Gap::BlankLine, .text = "face"})
                          : faces.front()->origin.node;
    change(id);
    if (const XmlNode& face = *findNode(edit.root(), id);
        !face.base && face.attributes.empty() && face.children.empty())
        edit.remove({id});
}

} // namespace

NodeId addSignal(TreeEdit& edit, const Character& character, const SignalRow& row) {
    if (!statesFunction(character, row.function))
        for (const SignalRow& builtIn : builtInSignals(character, row.function))
            if (builtIn.dimension != row.dimension)
                writeSignal(edit, builtIn);
    return writeSignal(edit, row);
}

NodeId stateSignal(TreeEdit& edit, const Character& character, const SignalRow& row) {
    if (row.origin.node != 0 || statesFunction(character, row.function))
        return row.origin.node != 0 ? row.origin.node : writeSignal(edit, row);
    NodeId stated = 0;
    for (const SignalRow& builtIn : builtInSignals(character, row.function))
        if (const NodeId id = writeSignal(edit, builtIn); builtIn.dimension == row.dimension)
            stated = id;
    return stated;
}

void setAppearance(TreeEdit& edit, std::string_view field, const std::optional<std::string>& value) {
    changeFace(edit, value.has_value(), [&](NodeId face) { edit.set(face, field, value); });
}

void setGesture(TreeEdit& edit, std::size_t gesture, std::string_view field, const std::optional<std::string>& value) {
    const std::string name(gestureNames.at(gesture));
    changeFace(edit, value.has_value(), [&](NodeId face) {
        const auto stated = childrenOf({findNode(edit.root(), face), ElementType::Face}, ElementType::Gesture);
        const auto own = std::ranges::find(stated, name, [](const XmlNode* one) { return textOf(*one, "name"); });
        const NodeId id = own != stated.end() ? (*own)->origin.node
                                              : edit.append(face, {.text = "gesture", .attributes = {{"name", name}}});
        edit.set(id, field, value);
        if (const XmlNode& element = *findNode(edit.root(), id); !element.base && element.attributes.size() == 1)
            edit.remove({id});
    });
}

void setBindings(TreeEdit& edit, const std::string& control, std::span<const Binding> bindings) {
    changeFace(edit, !bindings.empty(), [&](NodeId face) {
        NodeIds old;
        for (const XmlNode* map : childrenOf({findNode(edit.root(), face), ElementType::Face}, ElementType::Map))
            if (textOf(*map, "control") == control)
                old.insert(map->origin.node);
        edit.remove(old);
        for (const Binding& binding : bindings) {
            XmlNode map{.text = "map", .attributes = {{"control", control}}};
            map.setUnlessEmpty("shape", binding.shape);
            if (binding.weight != 1)
                map.setAttribute("weight", formatNumber(binding.weight));
            edit.append(face, std::move(map));
        }
    });
}

} // namespace durative
