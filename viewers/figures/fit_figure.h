#pragma once

#include "core/data/series.h"
#include "core/fit/fit.h"
#include "viewers/figures/figure.h"

namespace durative {

/// The fits of one participant, the best first, or why there is none.
struct GroupFits {
    QString name;
    FitSamples samples;
    std::vector<Fit> fits;
    QString failure;
};

/// Of each group, over a span. Without a model, every decay is tried. Throws `FitError` where no group can be fitted.
std::vector<GroupFits> fitGroups(const Recording& recording, const Series& series, std::pair<double, double> span,
                                 std::optional<FitModel> model, const Progress& progress);

/// The first twelve participants' samples, with the best fit of each and its residuals.
Figure recordingFigure(const Recording& recording, const Series& series, std::span<const GroupFits> fitted);

} // namespace durative
