#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/model/character.h"
#include <span>

namespace durative {

/// An expression at full strength, or as its emotion's resting face.
enum class Layer { Full, Resting };

/// Of one action unit, on the character's own left and right.
struct Sides {
    double left = 0;
    double right = 0;

    bool operator==(const Sides&) const = default;
};

Sides sidesOf(std::span<const ExpressionUnit> units, int actionUnit, Layer layer);

/// The units with one of them changed. Equal sides are one entry, and one that does nothing is left out.
/// A resting weight that was the default share of the full one stays that share.
std::vector<ExpressionUnit> withSides(std::vector<ExpressionUnit> units, int actionUnit, Layer layer, Sides sides);

/// Gives an `<expression>`, a `<signal>` or a `<pose>` these action units, changing as little of it as it can.
void setUnits(TreeEdit& edit, NodeId owner, std::span<const ExpressionUnit> units);

/// The `<expression>` of that name. For a built-in one that the character does not state, it is added.
NodeId stateExpression(TreeEdit& edit, const std::string& name);

/// A copy, under its own name or the next that is free. Returns that name.
std::string addExpression(TreeEdit& edit, const Character& character, const Expression& like);

} // namespace durative
