#pragma once

#include "viewers/figures/figure.h"
#include "viewers/theme/theme.h"

class QCustomPlot;

namespace durative {

/// How a figure is looked at.
struct FigureScales {
    bool logX = false;
    bool logY = false;
    /// Without one, all of it.
    std::optional<std::pair<double, double>> xRange;
};

/// Replaces all that is in the plot. Its first axis rectangle is that of the first panel, the map or the bars.
/// With a `legendWidth` in pixels there is one legend, in rows above the panels; else each has its own beside it.
void layOutFigure(QCustomPlot& plot, const Figure& figure, const FigureScales& scales, const Theme& colors,
                  std::optional<int> legendWidth = {});

} // namespace durative
