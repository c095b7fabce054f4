#include "core/document/edit/expression_edits.h"
#include "core/base/numbers.h"
#include "core/document/edit/references.h"
#include "core/document/xml/character_xml.h"
#include "core/model/facs.h"

namespace durative {

namespace {

bool restsByDefault(const ExpressionUnit& unit) {
    return std::abs(unit.resting - defaultRestingShare * unit.weight) < 1e-9;
}

ExpressionUnit unitOn(std::span<const ExpressionUnit> units, int actionUnit, Side side) {
    ExpressionUnit found{.actionUnit = actionUnit, .weight = 0};
    for (const ExpressionUnit& unit : units)
        if (unit.actionUnit == actionUnit && (unit.side == Side::Both || unit.side == side))
            found = unit;
    found.side = side;
    return found;
}

bool statesUnit(const XmlNode& element, const ExpressionUnit& unit) {
    const std::string side = textOf(element, "side");
    return parseNumber(textOf(element, "au")) == unit.actionUnit && (side.empty() ? "both" : side) == nameOf(unit.side);
}

void setUnlessSame(TreeEdit& edit, NodeId id, std::string_view attribute, double value, double fallback) {
    const double stated = parseNumber(textOf(*findNode(edit.root(), id), attribute)).value_or(fallback);
    if (const auto isValue = [value](double other) { return std::abs(other - value) < 1e-9; }; !isValue(stated))
        edit.set(id, attribute, isValue(fallback) ? std::nullopt : std::optional(formatNumber(value)));
}

} // namespace

Sides sidesOf(std::span<const ExpressionUnit> units, int actionUnit, Layer layer) {
    const auto member = layer == Layer::Full ? &ExpressionUnit::weight : &ExpressionUnit::resting;
    return {unitOn(units, actionUnit, Side::Left).*member, unitOn(units, actionUnit, Side::Right).*member};
}

std::vector<ExpressionUnit> withSides(std::vector<ExpressionUnit> units, int actionUnit, Layer layer, Sides sides) {
    std::vector<ExpressionUnit> halves;
    for (const Side side : {Side::Left, Side::Right}) {
        ExpressionUnit& half = halves.emplace_back(unitOn(units, actionUnit, side));
        const double value = side == Side::Left ? sides.left : sides.right;
        if (layer == Layer::Resting || restsByDefault(half) || value == 0)
            half.resting = layer == Layer::Resting ? value : defaultRestingShare * value;
        if (layer == Layer::Full)
            half.weight = value;
    }
    if (halves[0].weight == halves[1].weight && halves[0].resting == halves[1].resting) {
        halves.pop_back();
        halves[0].side = Side::Both;
    }
    std::erase_if(units, [actionUnit](const ExpressionUnit& unit) { return unit.actionUnit == actionUnit; });
    for (const ExpressionUnit& half : halves)
        if (half.weight > 0 || half.resting > 0)
            units.push_back(half);
    return units;
}

void setUnits(TreeEdit& edit, NodeId owner, std::span<const ExpressionUnit> units) {
    const std::vector<Located> path = pathTo(edit.root(), owner);
    if (path.empty())
        return;
    const bool ofExpression = path.back().type == ElementType::Expression;
    // An expression without units would have the built-in ones again.
    static const std::array still{ExpressionUnit{.actionUnit = actionUnits.front().number, .weight = 0}};
    if (units.empty() && ofExpression)
        units = still;
    std::vector<NodeId> ids(units.size());
    NodeIds unwanted;
    for (const XmlNode* element : childrenOf(path.back(), ofExpression ? ElementType::Unit : ElementType::PosedUnit)) {
        const auto found = std::ranges::find_if(units, [&](const auto& unit) { return statesUnit(*element, unit); });
        if (found == units.end() || ids[found - units.begin()] != 0)
            unwanted.insert(element->origin.node);
        else
            ids[found - units.begin()] = element->origin.node;
    }
    edit.remove(unwanted);
    for (std::size_t i = 0; i < units.size(); ++i) {
        const ExpressionUnit& unit = units[i];
        if (ids[i] == 0)
            ids[i] = edit.append(owner, toXml(unit));
        setUnlessSame(edit, ids[i], "weight", unit.weight, 1);
        if (ofExpression)
            setUnlessSame(edit, ids[i], "resting", unit.resting, defaultRestingShare * unit.weight);
    }
}

NodeId stateExpression(TreeEdit& edit, const std::string& name) {
    for (const XmlNode* element : childrenOf({&edit.root()}, ElementType::Expression))
        if (textOf(*element, "name") == name)
            return element->origin.node;
    return addElement(edit, edit.root().origin.node,
                      {.gap = XmlNode::Gap::BlankLine, .text = "expression", .attributes = {{"name", name}}});
}

std::string addExpression(TreeEdit& edit, const Character& character, const Expression& like) {
    std::string name = freshName(like.name, expressionNames(character));
    const NodeId id = stateExpression(edit, name);
    edit.set(id, "attack", formatNumber(like.attack));
    edit.set(id, "hold", formatNumber(like.hold));
    edit.set(id, "release", formatNumber(like.release));
    setUnits(edit, id, like.units);
    return name;
}

} // namespace durative
