#include "core/document/edit/relevance.h"

#include "core/base/numbers.h"
#include "core/document/xml/family.h"

namespace durative {
namespace {

/// The level that its `target` or its person picks one out of; empty where it is about no level.
std::string levelTargetedBy(Located element) {
    using E = ElementType;
    if (element.type == E::Expectation && element.node->attribute("activation"))
        return textOf(*element.node, "activation");
    constexpr std::array types{E::SetEvent, E::PresetSet, E::Bound, E::Expectation, E::PersonalRest};
    return std::ranges::count(types, element.type) > 0 ? textOf(*element.node, "dimension") : "";
}

bool suitsExpectation(const XmlNode& expectation, std::string_view field) {
    const auto isAbout = [&](std::initializer_list<std::string_view> subjects) {
        return std::ranges::any_of(subjects,
                                   [&](std::string_view subject) { return expectation.attribute(subject) != nullptr; });
    };
    if (field == "min" || field == "max")
        return isAbout({"activation", "dimension", "group", "goal"});
    if (field == "holds")
        return isAbout({"state", "focus", "pursues", "step", "stance"});
    if (field == "target")
        return isAbout({"state", "group", "stance"});
    return field == "at" || field == "preset" || (field == "fires" && isAbout({"activation"})) ||
           !isAbout({"activation", "dimension", "state", "group", "goal", "focus", "pursues", "step", "stance"});
}

} // namespace

bool isDirectedLevel(const XmlNode& root, std::string_view name) {
    return std::ranges::any_of(root.children, [name](const XmlNode& child) {
        return (child.isElement("dimension") || child.isElement("group")) && !child.isRemoved() &&
               child.isTrue("directed") && textOf(child, "name") == name;
    });
}

bool fieldApplies(const std::vector<Located>& path, std::string_view field) {
    const auto [node, type] = path.back();
    if (node->attribute(field))
        return true;
    if (const std::string level = field == "target" ? levelTargetedBy(path.back()) : ""; !level.empty())
        return isDirectedLevel(*path.front().node, level);
    switch (type) {
    case ElementType::Impulse:
        if (field == "recovery")
            return parseNumber(textOf(*node, "habituation")).value_or(0) > 0;
        break;
    case ElementType::Effect:
        return field != "toward" || path[path.size() - 2].node->isTrue("directed");
    case ElementType::Group:
        if (field == "target")
            return !node->isTrue("directed");
        break;
    case ElementType::When:
        return !(field == "above" && node->attribute("below")) && !(field == "below" && node->attribute("above"));
    case ElementType::Expectation:
        return suitsExpectation(*node, field);
    default:
        break;
    }
    return field != "was"; // a rename writes it
}

void dropStrayTargets(TreeEdit& edit, const std::string& level) {
    if (level.empty() || isDirectedLevel(edit.root(), level))
        return;
    NodeIds gone;
    forEachElement(edit.root(), [&](const std::vector<Located>& path) {
        const auto [node, type] = path.back();
        if (type == ElementType::Effect && textOf(*path[path.size() - 2].node, "name") == level)
            edit.set(*node, "toward", std::nullopt);
        if (levelTargetedBy(path.back()) != level)
            return;
        // A child cannot change what tells an inherited element from its siblings.
        if (type == ElementType::PersonalRest ||
            (node->base && node->attribute("target") && isKeyAttribute(*node, "target")))
            gone.insert(node->origin.node);
        else
            edit.set(*node, "target", std::nullopt);
    });
    edit.remove(gone);
}

} // namespace durative
