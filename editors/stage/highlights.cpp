#include "editors/stage/highlights.h"

namespace durative {

Highlights::Highlights(Performance& performance) : _performance(performance) {
    connect(&performance, &Performance::choiceChanged, this, &Highlights::changed);
    connect(&performance, &Performance::liveTakeEnding, this, [this] {
        _marks.clear();
        emit changed();
    });
}

std::vector<Micros> Highlights::marks() const {
    return _performance.isLiveOnStage() ? std::vector(_marks.begin(), _marks.end()) : std::vector<Micros>();
}

void Highlights::mark() {
    _marks.insert(_performance.playhead().time());
    _replayed = never;
    emit changed();
}

void Highlights::replay() {
    constexpr Micros runUp = 6 * microsPerSecond; // a moment is marked after it has been seen
    if (_marks.empty())
        return;
    const auto later = _marks.lower_bound(_performance.isReplaying() ? _replayed : never);
    _replayed = *std::prev(later == _marks.begin() ? _marks.end() : later);
    _performance.playhead().seek(_replayed - runUp);
    _performance.playhead().setPlaying(true);
}

} // namespace durative
