#include "core/document/xml/overrides.h"

#include "core/document/xml/field_checks.h"
#include "core/model/facs.h"

#include <fmt/format.h>

#include <set>

namespace durative {
namespace {

using Mentions = std::set<std::pair<ElementType, std::string_view>>;

void addMentions(const XmlNode& element, ElementType type, Mentions& mentions) {
    for (const Field& field : specOf(type).fields)
        if (const std::string* name = element.attribute(field.name); name && field.refersTo)
            mentions.emplace(*field.refersTo, *name);
    for (const XmlNode& child : element.children)
        if (const auto its = typeInside(type, child); its && !child.isRemoved())
            addMentions(child, *its, mentions);
}

void checkRemovals(const XmlNode& element, Diagnostics& diagnostics) {
    for (const XmlNode& child : element.children) {
        if (child.isRemoved() && !child.base)
            diagnostics.warning(child.origin, fmt::format("this <{}> removes nothing, since the base has none like it; "
                                                          "if it was renamed there, give its new name here",
                                                          child.text));
        else if (!child.isRemoved() && !child.isElement("script") &&
                 !child.holdsWords()) // those are replaced, not matched
            checkRemovals(child, diagnostics);
    }
}

} // namespace

void checkOverrides(const XmlNode& root, const Character& character, Diagnostics& diagnostics) {
    checkRemovals(root, diagnostics);
    std::optional<Mentions> mentions;
    const auto isMentioned = [&](ElementType type, std::string_view name) {
        if (!mentions)
            addMentions(root, ElementType::Character, mentions.emplace());
        return mentions->contains({type, name});
    };
    for (const XmlNode& child : root.children) {
        const std::string* name = child.attribute("name");
        if (child.base || child.isRemoved() || !name)
            continue;
        const std::string lack = fmt::format("the base has no {} {} to change", child.text, inQuotes(*name));
        constexpr std::string_view mend = "if it was renamed there, give its new name here";
        const Dimension* dimension = child.isElement("dimension") ? findNamed(character.dimensions, *name) : nullptr;
        if (dimension && !child.attribute("decay"))
            diagnostics.error(child.origin, fmt::format("{}; {}", lack, mend));
        else if (dimension && !child.attribute("kind") && dimension->expression.empty() &&
                 !isMentioned(ElementType::Dimension, *name))
            diagnostics.warning(child.origin,
                                fmt::format("{}, so this adds one that nothing shows or uses; {}, and if it is new, "
                                            "state its kind",
                                            lack, mend));
        else if (child.isElement("expression") && !findNamed(builtInExpressions(), *name) &&
                 !isMentioned(ElementType::Expression, *name))
            diagnostics.warning(child.origin, fmt::format("{}, and no dimension shows this one; {}", lack, mend));
    }
}

} // namespace durative
