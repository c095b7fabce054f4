#pragma once

#include "core/analysis/sweep/sweep.h"
#include "viewers/figures/figure.h"

namespace durative {

/// In the studio's words: "anger half-life" for anger.decay, and "angry → anger gain".
QString parameterTitle(const std::string& name);

/// As "time to peak (s)".
QString outcomeTitle(SweepOutcome outcome);

/// The measured dimension in up to 60 of the variants, shaded by the first parameter.
Figure fanFigure(const RunSpec& spec, const SweepPlan& plan, const Progress& progress);

/// An outcome over the two parameters of a grid, or as a line over its one. Its cells are numbered as the variants are.
Figure mapFigure(const SweepPlan& plan, std::span<const VariantResult> results, SweepOutcome outcome);

/// The fifteen parameters that explain most of an outcome, for samples with their intervals. Throws
/// `std::runtime_error` where a ranking would mislead.
Figure rankingFigure(const SweepPlan& plan, std::span<const VariantResult> results, SweepOutcome outcome);

} // namespace durative
