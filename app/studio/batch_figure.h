#pragma once

#include "app/studio/options.h"

namespace durative {

/// Does what `--export-plot` asks, without a window. Warnings go to standard error. Throws `std::runtime_error`.
void exportBatchFigure(const StudioOptions& options);

} // namespace durative
