#pragma once

#include "core/analysis/fit/fit.h"
#include "core/formats/tables/series.h"
#include "viewers/figures/figure.h"

namespace durative {

/// The fits of one participant, the best first, or why there is none.
struct GroupFits {
    QString name;
    FitSamples samples;
    std::vector<Fit> fits;
    QString failure;
};

/// Of each group over a span, and before them, where there are several, of their mean at each time. Without a model,
/// every decay is tried. Throws `FitError` where nothing can be fitted.
std::vector<GroupFits> fitGroups(const DataSet& dataSet, const Series& series, std::pair<double, double> span,
                                 std::optional<FitModel> model, const Progress& progress);

/// The first twelve participants' samples, measured from `rest`. With what `fitGroups` gave, it has the best fit of
/// each and of their mean, and a second panel of residuals.
Figure dataSetFigure(const DataSet& dataSet, const Series& series, double rest, std::span<const GroupFits> fitted);

/// A header, and a row for each parameter of each fit. One that is not determined has its doubt and no value. `best` is
/// 1 for each participant's first fit.
std::string fitsTable(std::span<const GroupFits> fitted, char separator);

} // namespace durative
