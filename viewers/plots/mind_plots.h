#pragma once

#include "viewers/plots/block_lane.h"
#include "viewers/plots/track_lane.h"

namespace durative {

/// What the chosen run's mind was told and what it did: a row for each faculty that has anything to show.
std::vector<BlockRow> mindRows(const RunSet& runSet, Micros from, Micros to);

/// The levels of its groups, and dashed, the likelihoods of its goals.
std::vector<Track> mindTracks(const RunSet& runSet, const Window& window, const Progress& progress);

} // namespace durative
