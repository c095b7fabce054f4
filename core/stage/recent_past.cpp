#include "core/stage/recent_past.h"

namespace durative {

std::optional<State> laterStart(const Trace& trace, const Script& script, Micros earliestNeeded) {
    constexpr std::size_t leastGain = 500;
    Micros start = earliestNeeded - faceMemory;
    if (between(trace.cues(), 0, start).size() + script.lines.size() + script.poses.size() < leastGain)
        return std::nullopt;
    for (const Line& line : script.lines)
        if (line.end() + faceMemory > earliestNeeded)
            start = std::min(start, line.at - 1);
    for (const HeldPose& pose : script.poses)
        if (pose.end() > earliestNeeded)
            start = std::min(start, pose.at - 1);
    return start > trace.start() ? std::optional(trace.playerAt(start).state) : std::nullopt;
}

} // namespace durative
