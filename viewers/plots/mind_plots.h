#pragma once

#include "viewers/plots/block_lane.h"
#include "viewers/plots/track_lane.h"

namespace durative {

/// What the chosen run's mind was told and what it did: a row for each faculty that has anything to show.
std::vector<BlockRow> mindRows(const RunSet& runSet, Micros from, Micros to);

/// The likelihoods of its goals.
std::vector<Track> goalTracks(const RunSet& runSet, std::span<const Micros> times, const Progress& progress);

} // namespace durative
