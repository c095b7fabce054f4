#pragma once

#include "viewers/plots/lane_plan.h"
#include "viewers/plots/legend.h"
#include "viewers/theme/colors.h"

// What the line above a lane says.

namespace durative {

std::vector<Legend::Entry> legendEntries(const LanePlan& plan, const Samples& samples, const CharacterColors& colors);

/// Of a directed one, that towards the person who is `stressed`, or else towards whom it is furthest from rest.
Legend::Reading readingOf(const Samples& samples, std::size_t number, const std::string& stressed,
                          const std::function<std::optional<double>(LevelId)>& levelNow);

} // namespace durative
