#include "core/live/run/recent_past.h"
#include "core/engine/sim/trace.h"

namespace durative {

std::optional<RecentStart> laterStart(const Life& life, Micros earliestNeeded) {
    constexpr std::size_t leastGain = 500;
    const Script& script = *life.script;
    Micros from = earliestNeeded - faceMemory;
    const std::size_t gain = between(std::span(script.events), 0, from).size() +
                             between(std::span(life.notes), 0, from).size() + script.lines.size() + script.poses.size();
    if (gain < leastGain)
        return std::nullopt;
    for (const Line& line : script.lines)
        if (line.end() + faceMemory > earliestNeeded)
            from = std::min(from, line.at);
    for (const HeldPose& pose : script.poses)
        if (pose.end() > earliestNeeded)
            from = std::min(from, pose.at);
    if (from <= life.checkpoints.front().mind.now() + 1 || from > life.duration)
        return std::nullopt;
    return RecentStart{life.playerAt(from - 1).mind, from};
}

} // namespace durative
