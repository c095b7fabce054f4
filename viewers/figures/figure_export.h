#pragma once

#include "viewers/figures/figure_layout.h"
#include <QPicture>
#include <QSizeF>

namespace durative {

inline constexpr double millimetresAnInch = 25.4;
inline constexpr QSizeF usualFigureMillimetres{160, 100};
inline constexpr double leastFigureMillimetres = 50;
inline constexpr double mostFigureMillimetres = 600;

/// As it is printed: dark on white, with text of 8 and 9 points at any size. Call it on the application's thread.
QPicture printedFigure(const Figure& figure, const FigureScales& scales, QSizeF millimetres);

/// Paints that at a number of the painter's pixels to the inch.
void paintPrinted(QPainter& painter, const QPicture& printed, double pixelsAnInch);

/// Lays the figure out, on the application's thread. What it returns writes the file, on any. The name's suffix chooses
/// PDF, SVG, PNG at 300 dots an inch, or the data as CSV. Both throw `std::runtime_error`.
std::function<void(const Progress&)> figureWriter(const Figure& figure, const FigureScales& scales, QSizeF millimetres,
                                                  const QString& path);

/// Both at once.
void exportFigure(const Figure& figure, const FigureScales& scales, QSizeF millimetres, const QString& path);

} // namespace durative
