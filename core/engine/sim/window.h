#pragma once

#include "core/engine/sim/trace.h"

#include <span>
#include <vector>

namespace durative {

struct CurvePoint {
    Micros at = 0;
    double level = 0;

    bool operator==(const CurvePoint&) const = default;
};

/// In time order. A jump is two points at one time.
using Curve = std::vector<CurvePoint>;

/// A span of time, and how many columns (usually pixels) it is drawn across.
struct Window {
    Micros from = 0;
    Micros to = 0;
    int columns = 1;
};

/// One curve for each of `levels`, with at most four points a column. Every point is exact, and each column
/// keeps its highest and lowest corner, so a spike far narrower than a column still shows at its true height.
std::vector<Curve> sampleWindow(const Trace& trace, const Window& window, std::span<const LevelId> levels,
                                const Progress& progress = {});

} // namespace durative
