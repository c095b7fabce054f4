#include "editors/stage/highlights.h"

#include <set>

namespace durative {

std::vector<Micros> Highlights::marks() const {
    std::set<Micros> times;
    for (const Mark& marked : _playback.script() ? _playback.script()->marks : _playback.take().marks())
        times.insert(marked.at);
    return {times.begin(), times.end()};
}

void Highlights::mark() {
    _replayed = never;
    _playback.takes().mark(_playback.playhead().time());
}

void Highlights::replay() {
    constexpr Micros runUp = 6 * microsPerSecond; // a moment is marked after it has been seen
    const std::vector<Micros> times = marks();
    if (times.empty())
        return;
    const auto later = std::ranges::lower_bound(times, _playback.isAtPresent() ? never : _replayed);
    _replayed = *std::prev(later == times.begin() ? times.end() : later);
    _playback.playhead().seek(_replayed - runUp);
    _playback.playhead().setPlaying(true);
}

} // namespace durative
