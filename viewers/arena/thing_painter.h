#pragma once

#include "core/arena/snapshot.h"

#include <QColor>

class QPainter;

namespace durative {

/// Whether it moves by itself.
constexpr bool isCreature(ThingKind kind) {
    return kind >= ThingKind::Predator;
}

/// About the painter's origin, `radius` pixels large. `color` is that of a creature.
void paintThing(QPainter& painter, const ThingView& thing, double radius, const QColor& color);

} // namespace durative
