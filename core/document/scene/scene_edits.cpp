#include "core/document/scene/scene_edits.h"

#include "core/base/numbers.h"
#include "core/document/edit/choice_edits.h"
#include "core/document/scene/scene_fields.h"
#include "core/document/xml/line_markup.h"
#include "core/document/xml/typed_values.h"

namespace durative {
namespace {

constexpr std::array<std::string_view, 6> firstActorNames{"Ann", "Ben", "Cora", "Dev", "Edda", "Finn"};

bool isSceneRule(const XmlNode& node) {
    return node.isElement("contagion") || node.isElement("bound");
}

bool isBeat(const XmlNode& node) {
    return node.type == XmlNode::Type::Element && !node.isElement("actor") && !node.isElement("option") &&
           !node.isElement("scene") && !isSceneRule(node);
}

std::size_t placeAmong(const XmlNode& parent, NodeId child) {
    return findByNode(parent.children, child) - parent.children.data();
}

template <class Test>
std::size_t placeAfterLast(const XmlNode& parent, Test test) {
    return parent.children.rend() - std::find_if(parent.children.rbegin(), parent.children.rend(), test);
}

/// The nearest sibling of its own sort, or null.
const XmlNode* neighbourOf(const XmlNode& parent, const XmlNode& node, bool down) {
    const std::ptrdiff_t step = down ? 1 : -1;
    for (auto i = &node - parent.children.data() + step; i >= 0 && i < std::ssize(parent.children); i += step)
        if (const XmlNode& other = parent.children[i]; isBeat(node)        ? isBeat(other)
                                                       : isSceneRule(node) ? isSceneRule(other)
                                                                           : other.isElement(node.text))
            return &other;
    return nullptr;
}

/// Of what is said before it on its own path, the latest first, until there are two.
std::vector<std::string> speakersBefore(const XmlNode& root, NodeId id) {
    std::vector<std::string> speakers;
    for (const XmlNode* parent = parentOf(root, id); parent; parent = parentOf(root, id = parent->origin.node)) {
        for (std::size_t place = placeAmong(*parent, id); place-- > 0 && speakers.size() < 2;) {
            const XmlNode* before = &parent->children[place];
            while (before->isElement("choice") && !before->children.empty() &&
                   !before->children.back().children.empty())
                before = &before->children.back().children.back();
            if (const std::string name = textOf(*before, "speaker");
                !name.empty() && std::ranges::count(speakers, name) == 0)
                speakers.push_back(name);
        }
    }
    return speakers;
}

void renameMentions(TreeEdit& edit, const XmlNode& element, const std::string& from, const std::string& to) {
    for (const std::string_view attribute : {"actor", "speaker", "from", "to", "target", "by"})
        if (textOf(element, attribute) == from)
            edit.set(element, attribute, to);
    for (const XmlNode& child : element.children)
        renameMentions(edit, child, from, to);
}

void renameActor(TreeEdit& edit, const XmlNode& actor, const std::string& name) {
    if (name.empty() || std::ranges::count(actorNamesIn(edit.root()), name) > 0)
        return;
    const std::string before = textOf(actor, "name");
    edit.set(actor, "name", name);
    if (!before.empty() && std::ranges::count(actorNamesIn(edit.root()), before) == 0)
        renameMentions(edit, edit.root(), before, name);
}

NodeId moveTo(TreeEdit& edit, NodeId id, NodeId parent, const std::function<std::size_t(const XmlNode&)>& placeIn) {
    XmlNode moved = *findNode(edit.root(), id);
    edit.remove({id});
    return edit.insert(parent, placeIn(*findNode(edit.root(), parent)), std::move(moved));
}

NodeId moveBeside(TreeEdit& edit, NodeId id, NodeId other, bool after) {
    return moveTo(edit, id, parentOf(edit.root(), other)->origin.node,
                  [=](const XmlNode& parent) { return placeAmong(parent, other) + (after ? 1 : 0); });
}

} // namespace

XmlNode blankScene() {
    XmlNode tree{
        .type = XmlNode::Type::Document,
        .children = {
            {.origin = {.node = 1}, .text = "scene", .attributes = {{"format", std::to_string(sceneFormat)}}}}};
    NodeId lastId = 1;
    TreeEdit edit(tree, lastId);
    addActor(edit);
    addSpeech(edit, addActor(edit));
    return tree;
}

std::vector<std::string> actorNamesIn(const XmlNode& root) {
    std::vector<std::string> names;
    for (const XmlNode* actor : root.childrenTagged("actor"))
        names.push_back(textOf(*actor, "name"));
    return names;
}

NodeId addActor(TreeEdit& edit) {
    const std::vector<std::string> taken = actorNamesIn(edit.root());
    std::string name;
    for (std::size_t i = 0; name.empty() || std::ranges::count(taken, name) > 0; ++i)
        name = i < firstActorNames.size() ? std::string(firstActorNames.at(i)) : "Actor " + std::to_string(i + 1);
    return edit.insert(edit.root().origin.node,
                       placeAfterLast(edit.root(), [](const XmlNode& node) { return node.isElement("actor"); }),
                       {.text = "actor", .attributes = {{"name", name}}});
}

void castActor(TreeEdit& edit, NodeId actor, const std::string& file, const std::string& name) {
    const XmlNode* element = findNode(edit.root(), actor);
    if (!element)
        return;
    const std::string present = textOf(*element, "name");
    if (!element->attribute("character") &&
        (std::ranges::count(firstActorNames, present) > 0 || present.starts_with("Actor ")))
        renameActor(edit, *element, name);
    edit.set(actor, "character", file.empty() ? std::nullopt : std::optional(file));
}

NodeId addToScene(TreeEdit& edit, NodeId after, XmlNode element) {
    const XmlNode& root = edit.root();
    if (isSceneRule(element))
        return edit.insert(
            root.origin.node,
            placeAfterLast(root, [](const XmlNode& node) { return node.isElement("actor") || isSceneRule(node); }),
            std::move(element));
    const XmlNode* before = findNode(root, after);
    if (before && before->isElement("option"))
        return edit.insert(after, 0, std::move(element));
    if (!before || !isBeat(*before))
        return edit.append(root.origin.node, std::move(element));
    const XmlNode& parent = *parentOf(root, after);
    return edit.insert(parent.origin.node, placeAmong(parent, after) + 1, std::move(element));
}

NodeId addSpeech(TreeEdit& edit, NodeId after, std::string tag) {
    const NodeId added = addToScene(edit, after, {.text = std::move(tag)});
    const std::vector<std::string> before = speakersBefore(edit.root(), added);
    std::vector<std::string> actors = actorNamesIn(edit.root());
    if (!before.empty() && actors.size() > 1)
        std::erase(actors, before.front());
    if (!actors.empty())
        edit.set(added, "speaker",
                 before.size() > 1 && std::ranges::count(actors, before[1]) > 0 ? before[1] : actors.front());
    return added;
}

NodeId addChoice(TreeEdit& edit, NodeId after) {
    return addScriptOption(edit, addToScene(edit, after, {.text = "choice"}));
}

NodeId addOption(TreeEdit& edit, NodeId near) {
    const XmlNode* choice = findNode(edit.root(), near);
    NodeId through = 0;
    for (; choice && !choice->isElement("choice"); choice = parentOf(edit.root(), through))
        through = choice->origin.node;
    if (!choice)
        return addChoice(edit, near);
    return edit.insert(choice->origin.node, through == 0 ? choice->children.size() : placeAmong(*choice, through) + 1,
                       nextOption(*choice));
}

void removeFromScene(TreeEdit& edit, NodeId id) {
    if (const XmlNode* parent = parentOf(edit.root(), id))
        edit.remove({parent->isElement("choice") && std::ranges::count(parent->children, "option", &XmlNode::text) == 1
                         ? parent->origin.node
                         : id});
}

NodeId moveInScene(TreeEdit& edit, NodeId id, bool down) {
    const XmlNode* parent = parentOf(edit.root(), id);
    if (!parent)
        return id;
    const auto enter = [&](const XmlNode& option) {
        return moveTo(edit, id, option.origin.node,
                      [down](const XmlNode& into) { return down ? 0 : into.children.size(); });
    };
    if (const XmlNode* other = neighbourOf(*parent, *findByNode(parent->children, id), down)) {
        const std::vector<const XmlNode*> options = other->childrenTagged("option");
        if (!other->isElement("choice") || options.empty())
            return moveBeside(edit, id, other->origin.node, down);
        return enter(down ? *options.front() : *options.back());
    }
    if (!parent->isElement("option"))
        return id;
    const XmlNode& choice = *parentOf(edit.root(), parent->origin.node);
    const XmlNode* option = neighbourOf(choice, *parent, down);
    return option ? enter(*option) : moveBeside(edit, id, choice.origin.node, down);
}

NodeId moveOutOfChoice(TreeEdit& edit, NodeId id) {
    const XmlNode* option = parentOf(edit.root(), id);
    return option && option->isElement("option")
               ? moveBeside(edit, id, parentOf(edit.root(), option->origin.node)->origin.node, true)
               : id;
}

void setSceneField(TreeEdit& edit, NodeId id, std::string_view field, std::string_view typed) {
    const XmlNode* element = findNode(edit.root(), id);
    const std::vector<Field> fields = sceneFields(element ? element->text : "");
    const Field* spec = findNamed(fields, field);
    if (!spec)
        return;
    const std::string value = fromTyped(*spec, typed);
    if (element->isElement("actor") && field == "name")
        return renameActor(edit, *element, value);
    edit.set(*element, field, value.empty() ? std::nullopt : std::optional(value));
    if (element->isElement("say") && field == "impulse" && value.empty())
        edit.set(*element, "intensity", std::nullopt);
    if (element->isElement("contagion") && field == "state" && !value.empty())
        edit.set(*element, "activation", std::nullopt);
    if (element->isElement("contagion") && field == "activation" && !value.empty())
        for (const std::string_view ofState : {"state", "held"})
            edit.set(*element, ofState, std::nullopt);
}

std::string typedWords(const XmlNode& element) {
    return element.isElement("say") ? lineMarkup(element) : textOf(element, "name");
}

void setTypedWords(TreeEdit& edit, NodeId id, std::string_view typed) {
    const XmlNode* element = findNode(edit.root(), id);
    if (!element || typedWords(*element) == trimmed(typed))
        return;
    if (!element->isElement("say"))
        return setSceneField(edit, id, "name", typed);
    Diagnostics ignored;
    XmlNode say = parseLineMarkup(typed, ignored)
                      .value_or(XmlNode{.children = {{.type = XmlNode::Type::Text,
                                                      .gap = XmlNode::Gap::None,
                                                      .text = std::string(trimmed(typed))}}});
    edit.replaceChildren(*element, std::move(say.children));
}

} // namespace durative
