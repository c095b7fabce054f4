#pragma once

#include "core/formats/tables/series.h"

namespace durative {

/// One group, in which each participant counts alike whenever and however often they were sampled. It has the times
/// of one with the median number of samples. The others are interpolated there, and held for one step past their ends.
DataSet meanOfGroups(const DataSet& dataSet, const Series& series);

} // namespace durative
