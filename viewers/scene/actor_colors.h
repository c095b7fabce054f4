#pragma once

#include "viewers/theme/colors.h"

namespace durative {

/// By its place in the cast, for the current theme.
inline QColor actorColor(std::size_t actor) {
    constexpr std::array<std::size_t, 8> hues{3, 4, 7, 0, 5, 8, 6, 1};
    return mixed(hue(hues.at(actor % hues.size())), theme().text, theme().dark ? 0.1 : 0.25);
}

} // namespace durative
