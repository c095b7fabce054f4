#pragma once

#include "core/arena/trials.h"
#include "viewers/figures/figure.h"

namespace durative {

/// Each condition's mean and interval, beside the paper's figure. With a `detail`, of that further measure.
Figure findingsFigure(const Findings& findings, const std::string& detail = {});

} // namespace durative
