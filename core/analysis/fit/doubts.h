#pragma once

#include "core/analysis/fit/fit.h"

namespace durative {

/// Says of each parameter that the samples do not determine why not, going by its interval where it has one, and
/// takes that interval away.
void addDoubts(Fit& fit, const FitSamples& samples);

} // namespace durative
