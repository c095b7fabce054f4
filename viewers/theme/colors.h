#pragma once

#include "core/model/character.h"

#include <QColor>

#include "viewers/theme/theme.h"
#include <vector>

namespace durative {

/// For the current theme. The first ten can be told apart by anyone, and no two of the first sixty are the same.
QColor hue(std::size_t number);
/// A hue of either theme as this one has it. Any other colour stays.
QColor inTheme(const QColor& color, const Theme& colors);

/// One colour for each dimension, group, impulse and state, in file order, for the current theme.
///
/// Without a `color` of its own, an activation or an emotion has the hue of its built-in expression, and any other
/// the next hue that its kind has free. An impulse has the colour of the dimension that it excites most, or a free
/// hue if another impulse has that. A state has that of the first level which it watches rise, or one like it if that
/// is taken.
struct CharacterColors {
    CharacterColors() = default;
    explicit CharacterColors(const Character& character);

    /// By the number of a dimension or a group in the network.
    [[nodiscard]] const QColor& ofNode(std::size_t number) const {
        return number < dimensions.size() ? dimensions[number] : groups[number - dimensions.size()];
    }

    std::vector<QColor> dimensions;
    std::vector<QColor> groups;
    std::vector<QColor> impulses;
    std::vector<QColor> states;
};

} // namespace durative
