#pragma once

#include "core/analysis/calibrate/calibration.h"
#include "viewers/figures/figure.h"

namespace durative {

/// As "half-life of joy (min)".
QString parameterTitle(const Calibration& calibration, std::size_t parameter);

/// One person's ratings against their character, with a panel for each rated level.
Figure personFigure(const Calibration& calibration, std::size_t person, const Progress& progress);
/// Everybody's estimate of one parameter, in order, below the group's.
Figure forestFigure(const Calibration& calibration, std::size_t parameter);
/// The errors of the character and of the baselines on the held-out ratings.
Figure scoresFigure(const Calibration& calibration);

} // namespace durative
