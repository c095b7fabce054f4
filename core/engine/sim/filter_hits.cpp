#include "core/engine/sim/filter_hits.h"

namespace durative {

std::vector<FilterHit> hitsOnFilter(const Trace& trace, NodeId filter, std::size_t most, const Progress& progress) {
    const Network& network = trace.network();
    const auto [wire, found] = network.findFilter(filter);
    std::vector<FilterHit> hits;
    for (Player player = trace.playerAt(-1); found && !player.coming.empty() && hits.size() < most;
         player.applyNextCue()) {
        const Cue& cue = player.coming.front();
        reportProgress(progress, player, trace.cues().size());
        if (!network.carries(wire, cue))
            continue;
        player.state.advanceTo(cue.at);
        hits.push_back({cue.at, cue.value, found->shifted([&](std::size_t dimension) {
                            return player.state.level(dimension);
                        })(cue.value)});
    }
    return hits;
}

} // namespace durative
