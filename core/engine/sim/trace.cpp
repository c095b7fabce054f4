#include "core/engine/sim/trace.h"

#include <algorithm>

namespace durative {

void Player::applyNextTrigger(std::vector<Activation>* fired, std::vector<Reception>* received) {
    state.apply(coming.front(), fired, received);
    coming = coming.subspan(1);
}

void Player::playTo(Micros time, std::vector<Activation>* fired) {
    while (nextTriggerTime() <= time)
        applyNextTrigger(fired);
    state.advanceTo(time);
}

void reportProgress(const Progress& progress, const Player& player, std::size_t total) {
    constexpr std::size_t triggersBetweenReports = 256;
    if (progress && total > 0 && player.coming.size() % triggersBetweenReports == 0)
        progress(1 - static_cast<double>(player.coming.size()) / static_cast<double>(total));
}

Trace::Trace(State start, std::vector<Trigger> triggers, const Progress& progress)
    : _last(std::move(start)), _triggers(std::move(triggers)), _checkpoints{{_last, 0}} {
    constexpr std::size_t triggersBetweenReports = 128;
    while (_applied < _triggers.size()) {
        applyNext();
        if (progress && _applied % triggersBetweenReports == 0)
            progress(static_cast<double>(_applied) / static_cast<double>(_triggers.size()));
    }
}

void Trace::append(const Trigger& trigger) {
    _triggers.push_back(trigger);
    applyNext();
}

void Trace::applyNext() {
    constexpr std::size_t leastSpacing = 128;
    _last.apply(_triggers[_applied++], &_activations);
    // Large states are kept less often, so that checkpoints take memory in proportion to the triggers.
    if (_applied % leastSpacing == 0 &&
        _applied - _checkpoints.back().triggersApplied >= _last.stimulusCount() + 4 * network().dimensions.size())
        _checkpoints.push_back({_last, _applied});
}

Player Trace::playerAt(Micros time) const {
    const auto after = std::ranges::upper_bound(_checkpoints.begin() + 1, _checkpoints.end(), time, {},
                                                [](const Checkpoint& one) { return one.state.now(); });
    const Checkpoint& checkpoint = *(after - 1);
    Player player{checkpoint.state, triggers().subspan(checkpoint.triggersApplied), _firstCauses.get()};
    player.playTo(time);
    return player;
}

} // namespace durative
