#include "editors/stage/highlights.h"

#include <set>

namespace durative {

std::vector<Micros> Highlights::marks() const {
    std::set<Micros> times;
    for (const Mark& marked : _performance.script() ? _performance.script()->marks : _performance.take().marks())
        times.insert(marked.at);
    return {times.begin(), times.end()};
}

void Highlights::mark() {
    _replayed = never;
    _performance.mark();
}

void Highlights::replay() {
    constexpr Micros runUp = 6 * microsPerSecond; // a moment is marked after it has been seen
    const std::vector<Micros> times = marks();
    if (times.empty())
        return;
    const auto later = std::ranges::lower_bound(times, _performance.isAtPresentOnStage() ? never : _replayed);
    _replayed = *std::prev(later == times.begin() ? times.end() : later);
    _performance.playhead().seek(_replayed - runUp);
    _performance.playhead().setPlaying(true);
}

} // namespace durative
