#include "core/analysis/tune/contract_edits.h"

#include "core/base/numbers.h"
#include "core/document/edit/references.h"
#include "core/document/xml/character_xml.h"
#include "core/model/parameters.h"

#include <fmt/format.h>

namespace durative {
namespace {

void writeLocks(TreeEdit& edit, const XmlNode& element, Locks locks) {
    if (locks.all)
        locks.fields.insert(locks.fields.begin(), "true");
    edit.set(element, "locked",
             locks.fields.empty() ? std::nullopt : std::optional(fmt::format("{}", fmt::join(locks.fields, " "))));
}

} // namespace

NodeId setBound(TreeEdit& edit, const std::string& dimension, std::string_view field,
                const std::optional<std::string>& value, const std::string& target) {
    const auto bounds = childrenOf({&edit.root()}, ElementType::Bound);
    const auto found = std::ranges::find_if(bounds, [&](const XmlNode* bound) {
        return textOf(*bound, "dimension") == dimension && textOf(*bound, "target") == target;
    });
    if (found == bounds.end()) {
        if (!value || field == "grace")
            return 0;
        XmlNode added{.gap = bounds.empty() ? XmlNode::Gap::BlankLine : XmlNode::Gap::Line,
                      .text = "bound",
                      .attributes = {{"dimension", dimension}}};
        if (!target.empty())
            added.setAttribute("target", target);
        added.setAttribute(field, *value);
        return addElement(edit, edit.root().origin.node, std::move(added));
    }

    const XmlNode& bound = **found;
    const NodeId id = bound.origin.node;
    const std::string_view otherSide = field == "min" ? "max" : "min";
    if (!value && field != "grace" && !bound.attribute(otherSide)) {
        edit.remove({id});
        return 0;
    }
    const double excess =
        parseNumber(value.value_or("")).value_or(NAN) - parseNumber(textOf(bound, otherSide)).value_or(NAN);
    if ((field == "min" && excess > 0) || (field == "max" && excess < 0))
        edit.set(bound, otherSide, std::nullopt);
    edit.set(bound, field, value);
    return id;
}

double levelStep(const Dimension& dimension) {
    return std::pow(10.0, std::round(std::log10(dimension.max - dimension.min)) - 2);
}

NodeId addExpectation(TreeEdit& edit, const Script& script, const Expectation& expectation) {
    NodeIds replaced;
    for (const Expectation& old : script.expectations) {
        const bool sameSide =
            !old.state.empty() ? old.holds && expectation.holds && !expectation.state.empty()
            : old.fires        ? expectation.fires.has_value()
                               : !expectation.fires && ((old.min && expectation.min) || (old.max && expectation.max));
        if (sameSide && old.at == expectation.at && old.dimension == expectation.dimension &&
            old.target == expectation.target && (expectation.preset.empty() || old.preset == expectation.preset))
            replaced.insert(old.origin.node);
    }
    edit.remove(replaced);
    XmlNode element = toXml(expectation);
    element.gap = script.expectations.size() == replaced.size() && !script.events.empty() ? XmlNode::Gap::BlankLine
                                                                                          : XmlNode::Gap::Line;
    return edit.append(script.origin.node, std::move(element));
}

void applyAdjustments(TreeEdit& edit, std::span<const Adjustment> adjustments) {
    for (const Adjustment& adjustment : adjustments)
        edit.set(adjustment.origin.node, adjustment.field, formatNumber(adjustment.after));
}

void setLocked(TreeEdit& edit, NodeId id, std::string_view field, bool locked) {
    const std::vector<Located> path = pathTo(edit.root(), id);
    for (const Located& element : path) {
        Locks locks = parseLocks(textOf(*element.node, "locked"));
        const bool isOwner = element.node->origin.node == id;
        if (!isOwner && (locked || !locks.all))
            continue;
        if (isOwner)
            std::erase(locks.fields, field);
        if (locked)
            locks.fields.emplace_back(field);
        else
            locks.all = false;
        writeLocks(edit, *element.node, locks);
    }
}

void toggleLocked(TreeEdit& edit, const NodeIds& ids) {
    std::vector<const XmlNode*> elements;
    forEachElement(edit.root(), [&](const std::vector<Located>& path) {
        if (ids.contains(path.back().node->origin.node) && !parameterFields(path.back().type).empty())
            elements.push_back(path.back().node);
    });
    const bool frees = std::ranges::all_of(
        elements, [](const XmlNode* element) { return parseLocks(textOf(*element, "locked")).all; });
    for (const XmlNode* element : elements)
        writeLocks(edit, *element, {!frees, parseLocks(textOf(*element, "locked")).fields});
}

} // namespace durative
