#include "core/engine/sim/account.h"

#include "core/engine/sim/succession.h"

#include <numeric>

namespace durative {

std::string_view causeOf(const Trigger& trigger, const Script& script) {
    return trigger.event == Trigger::notScripted ? "set" : causeOf(script.events[trigger.event]);
}

Posting::Posting(State& state, const Trigger& applied, std::string_view blamed) : trigger(&applied), cause(blamed) {
    if (applied.kind == EventKind::Release)
        ended = state.habits().holdOf(applied, state.network());
    state.apply(applied, nullptr, &received);
}

bool Posting::sets(LevelId level, const State& state) const {
    const Target own = state.network().targetOf(level);
    return trigger->kind == EventKind::Set && trigger->index == state.network().numberOf(level) &&
           (own == nobody || (trigger->targetKey() == 0 ? std::cmp_less(own, state.company().size())
                                                        : state.targetOf(trigger->targetKey()) == own));
}

Account::Account(const State& state, LevelId level)
    : _envelope(state.network().nodeOf(level).envelope), _min(state.network().nodeOf(level).min),
      _max(state.network().nodeOf(level).max), _rest(state.rest(level)), _now(state.now()) {}

void Account::carry(const State& state, LevelId level, const Account& earlier, std::string_view unknown) {
    Remains remains(state.level(level), state.undecayedIn(level), state.network().nodeOf(level), _rest, _now);
    for (const Single& single : remains.undecayed) {
        if (earlier._entries.empty())
            _entries.push_back({single, numberOf(unknown)});
        else
            remains.fading += single.worthAt(_now);
    }
    for (Entry entry : earlier._entries) {
        const double worth = earlier.worthOf(entry);
        const std::string_view cause = earlier._causes[entry.cause];
        entry.cause = numberOf(cause.empty() ? unknown : cause);
        entry.born += _now - earlier._now;
        if (std::ranges::count(remains.undecayed, entry.hold, &Single::hold) == 0)
            entry.release(entry.hold, _now); // its impulse is gone
        // As in `Remains`, where the dimension has changed.
        if (earlier._envelope != _envelope && (decays(entry) || _envelope.shape == Shape::Steady)) {
            entry = {fadingFrom(worth), entry.cause};
        } else if (earlier._envelope != _envelope) {
            entry.envelope.decay = _envelope.decay;
            entry.envelope.shape = _envelope.shape;
        }
        _entries.push_back(entry);
        remains.fading -= worth;
    }
    if (std::abs(remains.fading) > tolerance)
        _entries.push_back({fadingFrom(remains.fading), numberOf(unknown)});
}

void Account::post(const Posting& posting, const State& state, LevelId level, std::vector<double>* integrals) {
    const Trigger& trigger = *posting.trigger;
    const auto reception = std::ranges::find(posting.received, level, &Reception::level);
    const bool isSet = posting.sets(level, state);
    if (!isSet && posting.ended == 0 && reception == posting.received.end())
        return;
    pass(trigger.at, integrals);
    if (isSet) {
        const std::vector<double> worths = worthByCause();
        const double before = std::clamp(std::accumulate(worths.begin(), worths.end(), _rest), _min, _max);
        const Envelope glide{.onset = trigger.over, .decay = _envelope.decay, .shape = _envelope.shape};
        _entries = {{{_now, trigger.value - _rest, glide, trigger.over > 0 ? before - _rest : 0},
                     numberOf(posting.cause),
                     &trigger}};
    } else if (posting.ended != 0) {
        for (Entry& entry : _entries)
            entry.release(posting.ended, _now);
    } else {
        book(posting, *reception);
    }
}

void Account::keepSmall() {
    constexpr std::size_t mostCauses = 64;
    for (Entry& entry : _entries)
        entry.trigger = nullptr;
    if (_causes.size() <= mostCauses)
        return;
    std::vector<double> sizes(_causes.size());
    for (const Entry& entry : _entries)
        sizes[entry.cause] += std::abs(decays(entry) ? worthOf(entry) : entry.peak);
    std::vector<double> ranked = sizes;
    std::ranges::nth_element(ranked, ranked.begin() + mostCauses / 2, std::greater());
    const double least = ranked[mostCauses / 2];
    const std::vector<std::string> names = std::exchange(_causes, {});
    const std::size_t newest = _entries.empty() ? 0 : _entries.back().cause;
    _causeNumbers.clear();
    for (Entry& entry : _entries)
        entry.cause =
            numberOf(sizes[entry.cause] > least || entry.cause == newest ? std::string_view(names[entry.cause]) : "");
}

double Account::worthOf(const Entry& entry) const {
    return entry.kept * (drains(entry) ? entry.peak * entry.undrained : entry.worthAt(_now));
}

std::vector<double> Account::worthByCause() const {
    std::vector<double> worths(_causes.size());
    for (const Entry& entry : _entries)
        worths[entry.cause] += worthOf(entry);
    return worths;
}

void Account::pass(Micros time, std::vector<double>* integrals) {
    if (integrals)
        integrals->resize(_causes.size());
    if (time <= _now)
        return;
    if (_envelope.shape == Shape::Steady) {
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

void Account::drain(double seconds, std::vector<double>* integrals) {
    double sum = 0;
    for (const Entry& entry : _entries)
        sum += drains(entry) ? worthOf(entry) : 0;
    const double untilEmpty = std::abs(sum) * 2 * _envelope.decay / (_max - _min);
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

void Account::book(const Posting& posting, const Reception& reception) {
    constexpr std::size_t keptApart = 64;
    cancel(std::abs(reception.push));
    if (_entries.size() > 2 * std::max(_entriesAfterFolding, keptApart))
        foldOldEntries();
    const std::size_t cause = numberOf(posting.cause);
    for (const Arrival& arrival : reception.arrivals)
        _entries.push_back({Single::arriving(_now, arrival.peak * reception.scale, arrival.envelope, reception.hold),
                            cause, posting.trigger, arrival.wire});
}

/// Step 3 of the model. The engine's own amounts do not serve, since it nets a steady dimension's stimuli at once.
void Account::cancel(double most) {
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
void Account::foldOldEntries() {
    constexpr double forgettable = 1e-13;
    const bool canFold = _envelope.shape == Shape::Exponential || _envelope.shape == Shape::Steady;
    const std::size_t firstRecent = _entries.size() - _entries.size() / 4;
    std::map<std::pair<std::size_t, bool>, double> folded;
    std::vector<Entry> kept;
    for (std::size_t i = 0; i < _entries.size(); ++i) {
        const Entry& entry = _entries[i];
        const double worth = worthOf(entry);
        if (decays(entry) && std::abs(worth) < forgettable)
            continue;
        if (canFold && i < firstRecent && decays(entry) && entry.envelope.decay == _envelope.decay)
            folded[{entry.cause, worth > 0}] += worth;
        else
            kept.push_back(entry);
    }
    _entries.clear();
    for (const auto& [key, worth] : folded)
        _entries.push_back({fadingFrom(worth), key.first});
    _entries.insert(_entries.end(), kept.begin(), kept.end());
    _entriesAfterFolding = _entries.size();
}

std::size_t Account::numberOf(std::string_view cause) {
    if (const auto found = _causeNumbers.find(cause); found != _causeNumbers.end())
        return found->second;
    _causeNumbers.emplace(cause, _causes.size());
    _causes.emplace_back(cause);
    return _causes.size() - 1;
}

template <class Archive>
void Account::serialize(Archive& archive) {
    constexpr Micros latest = Micros{1} << 61;
    const auto isSound = [](const Envelope& envelope) {
        return envelope.onset >= 0 && envelope.onset <= limits::magnitude && envelope.sustain >= 0 &&
               envelope.decay > 0 && envelope.shape >= Shape::Exponential && envelope.shape <= Shape::Steady;
    };
    archive(_now);
    serializeEnvelope(archive, _envelope);
    requireIntact(_now >= 0 && _now <= latest && isSound(_envelope));
    archive.list(_causes, [&archive](std::string& cause) { archive(cause); });
    archive.list(_entries, [&](Entry& entry) {
        archive(entry.born, entry.peak, entry.from, entry.hold, entry.ownSustain, entry.cause, entry.kept,
                entry.undrained);
        serializeEnvelope(archive, entry.envelope);
        requireIntact(entry.born >= -latest && entry.born <= _now && entry.cause < _causes.size() &&
                      isSound(entry.envelope) && entry.ownSustain >= 0 &&
                      std::isfinite(entry.peak * entry.kept * entry.undrained + entry.from));
    });
}

template void Account::serialize(ArchiveWriter&);
template void Account::serialize(ArchiveReader&);

} // namespace durative
