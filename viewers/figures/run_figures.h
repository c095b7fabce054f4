#pragma once

#include "viewers/figures/figure.h"
#include "viewers/figures/named_levels.h"

namespace durative {

/// One level of a trace, finely enough for print, with every corner.
struct LevelCurve {
    /// Empty where the character has no such level.
    Curve curve;
    double rest = 0;
    double min = 0;
    double max = 1;
};
LevelCurve curveNamed(const Trace& trace, Micros duration, std::string_view level, const Progress& progress);

/// A panel for each kind of dimension that moves, one for the groups and one for each person, above the impulses.
Figure runFigure(const RunSpec& spec, const Progress& progress);

/// The paper's figure 1: a panel for each preset, above the impulses.
Figure presetsFigure(const RunSpec& spec, const Progress& progress);

/// The trail of two levels, under the run's preset or under each.
Figure planeFigure(const RunSpec& spec, const std::string& across, const std::string& upwards, bool everyPreset,
                   const Progress& progress);

/// The level of `other` in which two runs lie furthest apart on average; where they agree, its usual one.
std::string mostDifferent(const RunSpec& one, const RunSpec& other, const Progress& progress);

struct ComparedRun {
    QString name;
    LevelCurve level;
};

/// One level in several runs, and below, how the later ones differ from the first.
Figure comparisonFigure(const QString& dimension, const std::vector<ComparedRun>& runs);

} // namespace durative
