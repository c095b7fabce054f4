#include "core/engine/sim/trace.h"

#include <algorithm>

namespace durative {

void Player::applyNextCue(std::vector<Activation>* fired, std::vector<Reception>* received) {
    state.apply(coming.front(), fired, received);
    coming = coming.subspan(1);
}

void Player::playTo(Micros time, std::vector<Activation>* fired) {
    while (nextCueTime() <= time)
        applyNextCue(fired);
    state.advanceTo(time);
}

void reportProgress(const Progress& progress, const Player& player, std::size_t total) {
    constexpr std::size_t cuesBetweenReports = 256;
    if (progress && total > 0 && player.coming.size() % cuesBetweenReports == 0)
        progress(1 - static_cast<double>(player.coming.size()) / static_cast<double>(total));
}

Trace::Trace(State start, std::vector<Cue> cues, const Progress& progress) : _cues(std::move(cues)) {
    constexpr std::size_t leastSpacing = 128;
    State state = std::move(start);
    _checkpoints.push_back({state, 0});
    for (std::size_t applied = 1; applied <= _cues.size(); ++applied) {
        state.apply(_cues[applied - 1], &_activations);
        if (applied % leastSpacing != 0)
            continue;
        if (progress)
            progress(static_cast<double>(applied) / static_cast<double>(_cues.size()));
        // Large states are kept less often, so that checkpoints take memory in proportion to the cues.
        if (applied - _checkpoints.back().cuesApplied >= state.stimulusCount() + 4 * state.network().dimensions.size())
            _checkpoints.push_back({state, applied});
    }
}

Player Trace::playerAt(Micros time) const {
    const auto after =
        std::upper_bound(_checkpoints.begin() + 1, _checkpoints.end(), time,
                         [](Micros wanted, const Checkpoint& other) { return wanted < other.state.now(); });
    const Checkpoint& checkpoint = *(after - 1);
    Player player{checkpoint.state, cues().subspan(checkpoint.cuesApplied)};
    player.playTo(time);
    return player;
}

} // namespace durative
