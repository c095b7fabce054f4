#pragma once

#include "core/engine/sim/trace.h"

namespace durative {

/// Where one impulse of a run fell on a filter, as the influences had it just then.
struct FilterHit {
    Micros at = 0;
    double intensity = 0;
    double value = 0;
};

/// The first `most` hits on the filter that came from this element of the file.
std::vector<FilterHit> hitsOnFilter(const Trace& trace, NodeId filter, std::size_t most, const Progress& progress = {});

} // namespace durative
