#pragma once

#include "core/analysis/fit/curves.h"
#include "core/analysis/fit/samples.h"
#include "core/base/progress.h"

// Least squares by variable projection: the constant and the peaks follow exactly from the other parameters, so only
// those are searched, first on a grid and then by Levenberg-Marquardt.

namespace durative {

/// Longer series are averaged down to this many samples for the grid and for the bootstrap.
inline constexpr std::size_t workingSamples = 2000;

/// The best curve of a model, which needs no starting values.
FittedCurve bestCurve(FitModel model, Shape shape, const FitSamples& samples, const Progress& progress);

/// The best curve near `start`, to a small share of its standard error.
FittedCurve nearestCurve(const FittedCurve& start, const FitSamples& samples, const SampleScales& scales);

/// How the curve at each x moves with each parameter, for a change of that parameter's natural size.
std::vector<std::vector<double>> sensitivities(const FittedCurve& curve, const FitSamples& samples,
                                               const SampleScales& scales);

} // namespace durative
