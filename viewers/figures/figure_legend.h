#pragma once

#include "viewers/theme/theme.h"
#include <vector>

class QCPAbstractPlottable;
class QCPAxis;
class QCPColorGradient;
class QCPLayoutGrid;

namespace durative {

using LegendEntries = std::vector<QCPAbstractPlottable*>;

/// In the second column of that row, at its top.
void addLegendBeside(QCPLayoutGrid* grid, int row, const LegendEntries& entries, const Theme& colors);

/// In new rows at the top. Entries flow like words, in lines of up to `width` pixels.
void addLegendAbove(QCPLayoutGrid* grid, int width, const LegendEntries& entries, const Theme& colors);

/// In the second column of the first row, as high as the plot beside it. Returns the axis that labels it.
QCPAxis* addColorBar(QCPLayoutGrid* grid, const QCPColorGradient& ramp, const Theme& colors);

} // namespace durative
