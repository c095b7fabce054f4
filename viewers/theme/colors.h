#pragma once

#include "core/model/character.h"

#include <QColor>

#include <vector>

namespace durative {

/// One colour for each dimension and impulse, in file order, for the current theme.
///
/// Without a `color` of their own, the nth activation and the nth emotion share the nth hue, and moods and drives
/// take later ones. An impulse has the colour of the dimension that it excites most.
struct CharacterColors {
    CharacterColors() = default;
    explicit CharacterColors(const Character& character);

    std::vector<QColor> dimensions;
    std::vector<QColor> impulses;
};

} // namespace durative
