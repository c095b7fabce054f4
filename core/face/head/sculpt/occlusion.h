#pragma once

#include "core/face/head/sculpt/part.h"

namespace durative::sculpt {

/// For each node of each part, how deep in the figure's own shadow it is under that hair, from 0 to 1.
std::vector<std::vector<double>> shadowsOf(const Parts& parts, Hair hair);

} // namespace durative::sculpt
