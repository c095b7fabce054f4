#pragma once

#include "core/engine/sim/network.h"
#include "core/engine/sim/ramp_queue.h"
#include "core/engine/sim/single.h"

namespace durative {

/// All that one slot has in one dimension, with times counted from the present. `Cell` and `RampLine` explain the sums.
struct CellImage {
    double rest = 0;
    double decaying = 0;
    double held = 0;
    double offset = 0;
    double slope = 0;
    Micros refractoryEnd = 0;
    Micros decayEpoch = 0;
    Micros rampEpoch = 0;
    /// Oldest first.
    std::vector<RampQueue::Entry> ramps;
    std::vector<Single> singles;

    /// All take the dimension that it is of.
    [[nodiscard]] double level(const Network::Node& node) const { return std::clamp(sum(node), node.min, node.max); }
    [[nodiscard]] double sum(const Network::Node& node) const;
    /// The stimuli that are not merged.
    [[nodiscard]] std::vector<Single> apart(const Network::Node& node) const;
    [[nodiscard]] std::vector<Single> undecayed(const Network::Node& node) const;
    /// Whether one that was read can be used.
    [[nodiscard]] bool isSound(const Network::Node& node, bool merges) const;
};

} // namespace durative
