#pragma once

#include "viewers/plots/block_lane.h"
#include "viewers/plots/track_lane.h"

namespace durative {

/// A row each for the script's lines, the character's replies and the poses, where there are any. Words that carry a
/// signal are underlined.
std::vector<BlockRow> lineRows(const RunSet& runSet, Micros from, Micros to);

/// The action units that move, without idle motion or speech. Of one with two sides, the stronger.
std::vector<Track> unitTracks(const RunSet& runSet, std::span<const Micros> times, const Progress& progress);

} // namespace durative
