#include "core/analysis/contract/ledger.h"

#include "core/engine/sim/causes.h"

namespace durative {

Ledger::Ledger(Player player, const Script& script, LevelId level, Progress progress)
    : _player(std::move(player)), _script(script), _level(level), _progress(std::move(progress)),
      _triggerCount(_player.coming.size()), _account(_player.state, level) {
    // A live run goes on from where it was when its character changed, and a game's from where the studio joined it.
    const Network& network = state().network();
    if (network.groupOf(level) || level >= network.levelCount(state().company().size()))
        return;
    const CauseBook* book = _player.firstCauses;
    const Account* earlier = book ? book->accountOf(network.numberOf(level), state().targetName(level)) : nullptr;
    _account.carry(state(), level, earlier ? *earlier : Account(),
                   book ? "what came earlier" : "before the character changed");
}

std::vector<double> Ledger::integrateTo(Micros time) {
    if (state().network().groupOf(_level))
        return integrateGroupTo(time);
    std::vector<double> integrals;
    playTo(time, &integrals);
    return integrals;
}

std::vector<double> Ledger::integrateGroupTo(Micros time) {
    constexpr int samples = 256;
    const Micros from = _account.now();
    const double step = toSeconds(time - from) / samples;
    std::vector<double> integrals;
    for (int sample = 0; sample < samples; ++sample) {
        playTo(from + toMicros((sample + 0.5) * step));
        const std::vector<double> worths = worthByCause();
        integrals.resize(worths.size());
        for (std::size_t cause = 0; cause < worths.size(); ++cause)
            integrals[cause] += worths[cause] * step;
    }
    playTo(time);
    return integrals;
}

std::vector<double> Ledger::worthByCause() {
    std::vector<double> worths = _account.worthByCause();
    for (const auto& [name, worth] : causesOfGroup(state(), _level)) {
        const std::size_t cause = _account.numberOf(name);
        worths.resize(causes().size());
        worths[cause] = worth;
    }
    return worths;
}

void Ledger::playTo(Micros time, std::vector<double>* integrals) {
    for (; _player.nextTriggerTime() <= time; _player.coming = _player.coming.subspan(1)) {
        reportProgress(_progress, _player, _triggerCount);
        const Trigger& trigger = _player.coming.front();
        _account.post(Posting(_player.state, trigger, causeOf(trigger, _script)), state(), _level, integrals);
    }
    _account.pass(time, integrals);
    _player.state.advanceTo(time);
}

} // namespace durative
