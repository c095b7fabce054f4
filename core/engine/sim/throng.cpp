#include "core/engine/sim/throng.h"

#include <functional>

namespace durative {

Throng::Throng(const Envelope& envelope)
    : _envelope(envelope), _decaying{DecaySum(envelope.shape), DecaySum(envelope.shape)}, _early(envelope.shape),
      _ahead(_decaying) {}

bool Throng::takes(const Single& single) {
    constexpr double briefestDecay = 1e-4;
    const Envelope& envelope = single.envelope;
    return single.hold == 0 && single.from == 0 && envelope.onset >= 0 && envelope.sustain >= 0 &&
           envelope.onset + envelope.sustain <= limits::magnitude && envelope.decay >= briefestDecay;
}

void Throng::add(const Single& single) {
    const Envelope& own = single.envelope;
    if (isRising(own, 0))
        _shortfall.add(single.born, {single.born, 0, own.onset / 2, single.peak, single.born + phaseEnd(own.onset)});
    _peaks += single.peak;
    wait(single, std::max(0.0, own.onset + own.sustain - _envelope.onset), false);
}

void Throng::wait(const Single& single, double seconds, bool isEarly) {
    _waiting.push_back({single.born + std::max<Micros>(0, phaseEnd(seconds)), isEarly, single});
    std::ranges::push_heap(_waiting, std::greater(), &Waiting::until);
}

std::optional<double> Throng::pass() {
    std::ranges::pop_heap(_waiting, std::greater(), &Waiting::until);
    const auto [now, isEarly, single] = _waiting.back();
    _waiting.pop_back();
    const double delay = single.envelope.onset + single.envelope.sustain;
    const DecaySum::Term term{single.born, delay, single.envelope.decay, single.peak};
    DecaySum::Term later = term;
    later.delay -= _envelope.onset;

    if (!isEarly) {
        later.end = single.born + phaseEnd(delay);
        _early.add(now, later);
        _earlyPeaks += single.peak;
        wait(single, delay, true);
        return std::nullopt;
    }
    _peaks = _waiting.empty() ? 0 : _peaks - single.peak;
    _earlyPeaks = _waiting.empty() ? 0 : _earlyPeaks - single.peak;
    if (_envelope.shape == Shape::Exponential && term.halfLife == _envelope.decay)
        return single.worthAt(now);
    const std::size_t side = single.peak > 0 ? 0 : 1;
    _decaying[side].add(now, term);
    if (_envelope.onset > 0)
        _ahead[side].add(now, later);
    return std::nullopt;
}

void Throng::settle(Micros now) {
    for (DecaySum* sum : sumsOf(*this))
        sum->settle(now);
}

void Throng::scale(double positive, double negative) {
    for (std::array<DecaySum, 2>* sums : {&_decaying, &_ahead}) {
        (*sums)[0].scale(positive);
        (*sums)[1].scale(negative);
    }
}

std::array<double, 3> Throng::partsAt(Micros time) const {
    return {_peaks - _shortfall.valueAt(time), std::max(0.0, _decaying[0].valueAt(time)),
            std::min(0.0, _decaying[1].valueAt(time))};
}

double Throng::due(Micros now) const {
    return _peaks + _decaying[0].valueAt(now) + _decaying[1].valueAt(now);
}

double Throng::dueAfterOnset(Micros now) const {
    return _envelope.onset > 0
               ? _peaks - _earlyPeaks + _early.valueAt(now) + _ahead[0].valueAt(now) + _ahead[1].valueAt(now)
               : due(now);
}

Micros Throng::nextCorner() const {
    Micros next = nextPass();
    for (const DecaySum* sum : sumsOf(*this))
        next = std::min(next, sum->nextCorner());
    return next;
}

std::size_t Throng::size() const {
    std::size_t total = _waiting.size();
    for (const DecaySum* sum : sumsOf(*this))
        total += sum->size();
    return total;
}

void Throng::appendUndecayed(std::vector<Single>& all) const {
    for (const Waiting& waiting : _waiting)
        all.push_back(waiting.single);
}

bool Throng::isConsistent(Micros now) const {
    const auto isSound = [now](const Waiting& waiting) {
        return waiting.until > now && waiting.single.born >= 0 && waiting.single.born <= now && takes(waiting.single);
    };
    return _envelope.shape != Shape::Steady && std::ranges::all_of(_waiting, isSound) &&
           std::ranges::is_heap(_waiting, std::greater(), &Waiting::until) &&
           std::ranges::all_of(sumsOf(*this), [now](const DecaySum* sum) { return sum->isConsistent(now); });
}

} // namespace durative
