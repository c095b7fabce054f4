#include "core/engine/sim/filter_hits.h"

namespace durative {

std::vector<FilterHit> hitsOnFilter(const Trace& trace, NodeId filter, std::size_t most, const Progress& progress) {
    const Network& network = trace.network();
    const auto [wire, found] = network.findFilter(filter);
    std::vector<FilterHit> hits;
    for (Player player = trace.playerAt(-1); found && !player.coming.empty() && hits.size() < most;
         player.applyNextTrigger()) {
        const Trigger& trigger = player.coming.front();
        reportProgress(progress, player, trace.triggers().size());
        if (!network.carries(wire, trigger))
            continue;
        player.state.advanceTo(trigger.at);
        hits.push_back({trigger.at, trigger.value, found->shifted([&](std::size_t dimension) {
                            return player.state.level(dimension);
                        })(trigger.value)});
    }
    return hits;
}

} // namespace durative
