#pragma once

#include "core/engine/run.h"
#include "viewers/figures/figure.h"

namespace durative {

/// The curves of a trace, finely enough for print, with every corner.
std::vector<Curve> curvesOf(const Trace& trace, Micros duration, std::span<const std::size_t> dimensions,
                            const Progress& progress);

/// A panel for each kind of dimension that moves, above the impulses.
Figure runFigure(const RunSpec& spec, const Progress& progress);

/// The paper's figure 1: a panel for each preset, above the impulses.
Figure presetsFigure(const RunSpec& spec, const Progress& progress);

/// The trail of two dimensions, under the run's preset or under each.
Figure planeFigure(const RunSpec& spec, std::size_t across, std::size_t upwards, bool everyPreset,
                   const Progress& progress);

/// The dimension of `other` in which two runs lie furthest apart on average; where they agree, its usual one.
std::string mostDifferent(const RunSpec& one, const RunSpec& other, const Progress& progress);

struct ComparedRun {
    QString name;
    /// Empty where the run has no such dimension.
    Curve curve;
    double rest = 0;
};

/// One dimension in several runs, and below, how the later ones differ from the first.
Figure comparisonFigure(const QString& dimension, const std::vector<ComparedRun>& runs);

} // namespace durative
