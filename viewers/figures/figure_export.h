#pragma once

#include "viewers/figures/figure_layout.h"
#include <QSizeF>

namespace durative {

inline constexpr QSizeF usualFigureMillimetres{160, 100};
inline constexpr double leastFigureMillimetres = 50;
inline constexpr double mostFigureMillimetres = 600;

/// The name's suffix chooses PDF, SVG, PNG at 300 dots an inch, or the data as CSV. Pictures are dark on white with
/// text of 8 and 9 points at any size. Call it on the application's thread. Throws `std::runtime_error`.
void exportFigure(const Figure& figure, const FigureScales& scales, QSizeF millimetres, const QString& path);

} // namespace durative
