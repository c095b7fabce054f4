#include "core/engine/sim/state_changes.h"

namespace durative {

std::vector<StateChange> stateChanges(Player player, Micros end, const Progress& progress) {
    const std::size_t targets = player.state.network().hasDirectedLatch() ? player.names().targets.size() : 0;
    const std::size_t total = player.coming.size();
    std::vector<StateChange> changes;
    std::vector<std::optional<std::size_t>> present(targets + 1);
    for (bool isFirst = true;; isFirst = false) {
        for (; player.nextTriggerTime() <= player.state.now(); player.applyNextTrigger())
            reportProgress(progress, player, total);
        for (Target target = nobody; std::cmp_less(target, targets); ++target) {
            const std::optional<std::size_t> state = player.state.stateTowards(target);
            if (std::exchange(present[target + 1], state) != state || isFirst)
                changes.push_back({player.state.now(), target, state});
        }
        if (player.state.now() >= end)
            return changes;
        player.state.stepTowards(std::min(player.nextTriggerTime(), end));
    }
}

bool isSaid(const Line& line, const State& speaker) {
    if (!line.dependsOnState())
        return true;
    const Target target = line.target.empty() ? speaker.company().facing() : speaker.targetOf(nameKey(line.target));
    const std::string state = speaker.stateNameTowards(target);
    return (line.state.empty() || state == line.state) && (line.unless.empty() || state != line.unless);
}

} // namespace durative
