#pragma once

#include "core/analysis/fit/fit.h"
#include "core/base/csv.h"
#include "core/formats/tables/series.h"

namespace durative {

struct FitRequest {
    FitOptions options;
    /// Without one, an exponential decay may have a rise before it.
    bool namesModel = false;
    bool ranks = false;
    std::optional<double> from;
    std::optional<double> to;
};

struct GroupFit {
    std::string group;
    FitSamples samples;
    /// The best first. Empty after an error.
    std::vector<Fit> fits;
    std::string error;
};

std::string fitsAsText(const std::vector<GroupFit>& results, const DataSet& dataSet);
std::string fitsAsJson(const std::vector<GroupFit>& results, const DataSet& dataSet, const FitRequest& request,
                       const Diagnostics& diagnostics);

/// As CSV, those of each group's best fit.
void writeResiduals(const std::vector<GroupFit>& results, const TextSink& sink);

} // namespace durative
