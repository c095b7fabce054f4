#include "core/engine/sim/filter_hits.h"

namespace durative {

std::vector<FilterHit> hitsOnFilter(const Trace& trace, NodeId filter, std::size_t most, const Progress& progress) {
    const Network& network = trace.network();
    const auto [wire, found] = network.findFilter(filter);
    const std::size_t number = wire;
    std::vector<FilterHit> hits;
    for (Player player = trace.playerAt(-1); found && !player.coming.empty() && hits.size() < most;
         player.applyNextTrigger()) {
        const Trigger& trigger = player.coming.front();
        reportProgress(progress, player, trace.triggers().size());
        if (!network.carries(wire, trigger))
            continue;
        player.state.advanceTo(trigger.at);
        // Weariness and holds decide what reaches the filter, and towards whom.
        std::vector<Reception> received;
        State(player.state).apply(trigger, nullptr, &received);
        for (const Reception& reception : received) {
            for (const Arrival& arrival : reception.arrivals) {
                const Target target =
                    arrival.target == nobody ? player.state.targetOf(trigger.targetKey()) : arrival.target;
                const auto levelOf = [&](std::size_t dimension) {
                    return player.state.levelTowards(dimension, target);
                };
                if (arrival.wire == number && hits.size() < most)
                    hits.push_back({trigger.at, reception.intensity, found->shifted(levelOf)(reception.intensity)});
            }
        }
    }
    return hits;
}

} // namespace durative
