#include "core/analysis/contract/ledger.h"

#include "core/engine/sim/succession.h"

#include <map>

namespace durative {

std::string_view causeOf(const Trigger& trigger, const Script& script) {
    return trigger.event == Trigger::notScripted ? "set" : causeOf(script.events[trigger.event]);
}

Ledger::Ledger(Player player, const Script& script, LevelId level, Progress progress)
    : _player(std::move(player)), _script(script), _level(level), _node(_player.state.network().nodeOf(level)),
      _rest(_player.state.rest(level)), _progress(std::move(progress)), _triggerCount(_player.coming.size()),
      _now(_player.state.now()) {
    // A live run goes on from where it was when its character changed.
    const Network& network = state().network();
    if (network.groupOf(level) || level >= network.levelCount(state().company().size()))
        return;
    Remains remains(state().level(level), state().undecayedIn(level), _node, _rest, _now);
    if (std::abs(remains.fading) > tolerance)
        remains.undecayed.push_back(
            {_now, remains.fading, {.decay = _node.envelope.decay, .shape = _node.envelope.shape}});
    for (const Single& carried : remains.undecayed)
        _entries.push_back({carried, numberOf("before the character changed")});
}

void Ledger::playTo(Micros time) {
    play(time, nullptr);
}

std::vector<double> Ledger::integrateTo(Micros time) {
    if (state().network().groupOf(_level))
        return integrateGroupTo(time);
    std::vector<double> integrals;
    play(time, &integrals);
    return integrals;
}

std::vector<double> Ledger::integrateGroupTo(Micros time) {
    constexpr int samples = 256;
    const Micros from = _now;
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

double Ledger::worthOf(const Entry& entry) const {
    return entry.kept * (drains(entry) ? entry.peak * entry.undrained : entry.worthAt(_now));
}

std::vector<double> Ledger::worthByCause() {
    std::vector<double> worths(_causes.size());
    const std::string_view target = state().targetName(_level);
    if (const Network::Group* group = state().network().groupOf(_level);
        group && !(_node.isDirected && target.empty())) {
        for (const auto& [name, worth] : state().feelings().causesOf({*group, target, state()})) {
            const std::size_t cause = numberOf(name);
            worths.resize(_causes.size());
            worths[cause] = worth;
        }
    }
    for (const Entry& entry : _entries)
        worths[entry.cause] += worthOf(entry);
    return worths;
}

void Ledger::play(Micros time, std::vector<double>* integrals) {
    std::vector<Reception> received;
    while (_player.nextTriggerTime() <= time) {
        reportProgress(_progress, _player, _triggerCount);
        const Trigger& trigger = _player.coming.front();
        received.clear();
        _player.state.advanceTo(trigger.at);
        const Network& network = state().network();
        const double levelBefore = trigger.over > 0 ? state().level(_level) : _rest;
        const HoldId ended = trigger.kind == EventKind::Release ? state().habits().holdOf(trigger, network) : 0;
        _player.applyNextTrigger(nullptr, &received);
        const Target own = network.targetOf(_level);
        const bool isTowardsIt =
            own == nobody || (trigger.targetKey() == 0 ? std::cmp_less(own, state().company().size())
                                                       : state().targetOf(trigger.targetKey()) == own);
        if (trigger.kind == EventKind::Set && trigger.index == network.numberOf(_level) && isTowardsIt) {
            pass(trigger.at, integrals);
            const Envelope glide{.onset = trigger.over, .decay = _node.envelope.decay, .shape = _node.envelope.shape};
            _entries = {{{_now, trigger.value - _rest, glide, levelBefore - _rest},
                         numberOf(causeOf(trigger, _script)),
                         &trigger}};
        } else if (ended != 0) {
            pass(trigger.at, integrals);
            for (Entry& entry : _entries)
                entry.release(ended, _now);
        } else if (const auto reception = std::ranges::find(received, _level, &Reception::level);
                   reception != received.end()) {
            pass(trigger.at, integrals);
            book(trigger, *reception);
        }
    }
    pass(time, integrals);
    _player.state.advanceTo(time);
}

void Ledger::pass(Micros time, std::vector<double>* integrals) {
    if (integrals)
        integrals->resize(_causes.size());
    if (time <= _now)
        return;
    if (_node.envelope.shape == Shape::Steady) {
        // A glide joins the draining sum when it ends.
        if (const auto glide = std::ranges::find_if(_entries, [&](const Entry& entry) { return !drains(entry); });
            glide != _entries.end() && glide->born + phaseEnd(glide->envelope.onset) < time)
            pass(glide->born + phaseEnd(glide->envelope.onset), integrals);
        drain(toSeconds(time - _now), integrals);
    }
    for (const Entry& entry : _entries)
        if (integrals && !drains(entry))
            (*integrals)[entry.cause] +=
                entry.kept * (worthIntegral(entry.envelope, entry.from, entry.peak, toSeconds(time - entry.born)) -
                              worthIntegral(entry.envelope, entry.from, entry.peak, toSeconds(_now - entry.born)));
    _now = time;
}

void Ledger::drain(double seconds, std::vector<double>* integrals) {
    double sum = 0;
    for (const Entry& entry : _entries)
        sum += drains(entry) ? worthOf(entry) : 0;
    const double untilEmpty = std::abs(sum) * 2 * _node.envelope.decay / (_node.max - _node.min);
    const double left = seconds < untilEmpty ? 1 - seconds / untilEmpty : 0;
    for (Entry& entry : _entries) {
        if (!drains(entry))
            continue;
        if (integrals)
            (*integrals)[entry.cause] += worthOf(entry) * std::min(seconds, untilEmpty) * (1 + left) / 2;
        entry.undrained *= left;
    }
    if (left == 0)
        std::erase_if(_entries, [&](const Entry& entry) { return drains(entry); });
}

void Ledger::book(const Trigger& trigger, const Reception& reception) {
    constexpr std::size_t keptApart = 64;
    cancel(std::abs(reception.push));
    if (_entries.size() > 2 * std::max(_entriesAfterFolding, keptApart))
        foldOldEntries();
    const std::size_t cause = numberOf(causeOf(trigger, _script));
    for (const Arrival& arrival : reception.arrivals)
        _entries.push_back({Single::arriving(_now, arrival.peak * reception.scale, arrival.envelope, reception.hold),
                            cause, &trigger, arrival.wire});
}

/// Step 3 of the model. The engine's own amounts do not serve, since it nets a steady dimension's stimuli at once.
void Ledger::cancel(double most) {
    double positive = 0;
    double negative = 0;
    for (const Entry& entry : _entries)
        if (decays(entry))
            (entry.peak > 0 ? positive : negative) += std::abs(worthOf(entry));
    const double cancelled = std::min({positive, negative, most});
    for (Entry& entry : _entries)
        if (cancelled > 0 && decays(entry))
            entry.kept *= 1 - cancelled / (entry.peak > 0 ? positive : negative);
}

/// Keeps the cost of a trigger in step with the number of causes, and not with the length of the run.
void Ledger::foldOldEntries() {
    constexpr double forgettable = 1e-13;
    const bool canFold = _node.envelope.shape == Shape::Exponential || _node.envelope.shape == Shape::Steady;
    const std::size_t firstRecent = _entries.size() - _entries.size() / 4;
    std::map<std::pair<std::size_t, bool>, double> folded;
    std::vector<Entry> kept;
    for (std::size_t i = 0; i < _entries.size(); ++i) {
        const Entry& entry = _entries[i];
        const double worth = worthOf(entry);
        if (decays(entry) && std::abs(worth) < forgettable)
            continue;
        if (canFold && i < firstRecent && decays(entry) && entry.envelope.decay == _node.envelope.decay)
            folded[{entry.cause, worth > 0}] += worth;
        else
            kept.push_back(entry);
    }
    _entries.clear();
    for (const auto& [key, worth] : folded)
        _entries.push_back({{_now, worth, {.decay = _node.envelope.decay, .shape = _node.envelope.shape}}, key.first});
    _entries.insert(_entries.end(), kept.begin(), kept.end());
    _entriesAfterFolding = _entries.size();
}

bool Ledger::decays(const Entry& entry) const {
    return entry.decaysAt(_now);
}

bool Ledger::drains(const Entry& entry) const {
    return _node.envelope.shape == Shape::Steady && decays(entry);
}

std::size_t Ledger::numberOf(std::string_view cause) {
    if (const auto found = _causeNumbers.find(cause); found != _causeNumbers.end())
        return found->second;
    const std::size_t number = _causes.size();
    _causeNumbers.emplace(_causes.emplace_back(cause), number);
    return number;
}

} // namespace durative
