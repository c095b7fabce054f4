#pragma once

#include "core/model/character.h"

#include <QColor>

#include "viewers/theme/theme.h"
#include <vector>

namespace durative {

/// One of ten that can be told apart, for the current theme.
QColor hue(std::size_t number);
/// A hue of either theme as this one has it. Any other colour stays.
QColor inTheme(const QColor& color, const Theme& colors);

/// One colour for each dimension and impulse, in file order, for the current theme.
///
/// Without a `color` of its own, an activation or an emotion has the hue of its built-in expression, and any other
/// the next hue that its kind has free. An impulse has the colour of the dimension that it excites most.
struct CharacterColors {
    CharacterColors() = default;
    explicit CharacterColors(const Character& character);

    std::vector<QColor> dimensions;
    std::vector<QColor> impulses;
};

} // namespace durative
