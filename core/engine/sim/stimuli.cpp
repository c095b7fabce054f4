#include "core/engine/sim/stimuli.h"

#include "core/base/limits.h"
#include "core/engine/sim/envelope.h"

namespace durative {
namespace {

/// About so many cost as much one by one as in a throng.
constexpr std::size_t mostApart = 16;

} // namespace

Stimuli::Stimuli(const Network::Node& dimension)
    : _envelope(dimension.envelope), _range(dimension.max - dimension.min),
      _keptOverOnset(_envelope.shape == Shape::Steady ? 1 : halved(_envelope.onset, _envelope.decay)),
      _queue(dimension.envelope) {}

double Stimuli::sum(Micros now) const {
    double total = mergedAt(now).net() + _queue.valueAt(now);
    for (const Single& single : _singles)
        total += single.worthAt(now);
    for (const Throng& throng : _throng)
        for (const double part : throng.partsAt(now))
            total += part;
    return total;
}

Interval Stimuli::enclosure(Micros first, Micros last) const {
    Interval sums;
    const auto addMonotonic = [&sums](double atFirst, double atLast) {
        sums.low += std::min(atFirst, atLast);
        sums.high += std::max(atFirst, atLast);
    };
    addMonotonic(mergedAt(first).net(), mergedAt(last).net());
    addMonotonic(_queue.valueAt(first), _queue.valueAt(last));
    for (const Single& single : _singles)
        addMonotonic(single.worthAt(first), single.worthAt(last));
    for (const Throng& throng : _throng) {
        const std::array atFirst = throng.partsAt(first);
        const std::array atLast = throng.partsAt(last);
        for (std::size_t part = 0; part < atFirst.size(); ++part)
            addMonotonic(atFirst[part], atLast[part]);
    }
    return sums;
}

double Stimuli::due(Micros now) const {
    return mergedAt(now).net() + _queue.peaks() + singlesDue(now, 0) + (_throng.empty() ? 0 : _throng[0].due(now));
}

double Stimuli::dueAfterOnset(Micros now) {
    return mergedAt(now).net() * _keptOverOnset + _queue.valueAfterOnset(now) + singlesDue(now, _envelope.onset) +
           (_throng.empty() ? 0 : _throng[0].dueAfterOnset(now));
}

Micros Stimuli::nextCorner(Micros now) const {
    Micros next = std::min(_queue.nextCorner(), _throng.empty() ? never : _throng[0].nextCorner());
    for (const Single& single : _singles)
        next = std::min(next, single.nextCorner(now));
    return next;
}

void Stimuli::cancel(Micros now, double most) {
    merge(now, 0);
    Sums decaying = _merged;
    std::erase_if(_singles, [&](const Single& single) {
        if (!single.decaysAt(now))
            return false;
        const double worth = single.peak * dueShare(single.envelope, toSeconds(now - single.born));
        if (std::abs(worth) < negligible)
            return true;
        decaying.add(worth);
        const bool merges = _envelope.shape == Shape::Exponential && single.envelope.decay == _envelope.decay;
        if (merges)
            _merged.add(worth);
        return merges;
    });
    for (const Throng& throng : _throng) {
        const auto [undecayed, positive, negative] = throng.partsAt(now);
        decaying.add(positive);
        decaying.add(negative);
    }

    const double cancelled = std::min({decaying.positive, decaying.negative, most});
    if (cancelled <= 0)
        return;
    const double positiveKept = 1 - cancelled / decaying.positive;
    const double negativeKept = 1 - cancelled / decaying.negative;
    _merged.positive *= positiveKept;
    _merged.negative *= negativeKept;
    for (Throng& throng : _throng)
        throng.scale(positiveKept, negativeKept);
    for (Single& single : _singles)
        if (single.decaysAt(now))
            single.peak *= single.peak > 0 ? positiveKept : negativeKept;
}

void Stimuli::add(Micros now, double peak, const Envelope& envelope, HoldId hold) {
    if (std::abs(peak) < negligible)
        return;
    if (_envelope.shape == Shape::Steady) {
        merge(now, peak);
    } else if (_envelope.shape == Shape::Exponential && envelope == _envelope && hold == 0) {
        _queue.add(now, peak);
        settle(now);
    } else if (const Single single = Single::arriving(now, peak, envelope, hold);
               _singles.size() < mostApart || !Throng::takes(single)) {
        _singles.push_back(single);
    } else {
        if (_throng.empty())
            _throng.emplace_back(_envelope);
        _throng[0].add(single);
        settle(now);
    }
}

void Stimuli::settleThrong(Micros now) {
    Throng& throng = _throng[0];
    for (Micros time = throng.nextPass(); time <= now; time = throng.nextPass()) {
        if (const std::optional<double> worth = throng.pass()) {
            settleQueue(time);
            merge(time, *worth);
        }
    }
    throng.settle(now);
    if (throng.size() == 0)
        _throng.clear();
}

void Stimuli::release(HoldId hold, Micros now) {
    for (Single& single : _singles)
        single.release(hold, now);
}

std::vector<Single> Stimuli::undecayed(Micros now) const {
    std::vector<Single> all;
    std::ranges::copy_if(_singles, std::back_inserter(all),
                         [now](const Single& single) { return !single.decaysAt(now); });
    for (const RampQueue::Entry& entry : _queue.entries())
        all.push_back({entry.born, entry.peak, _envelope});
    for (const Throng& throng : _throng)
        throng.appendUndecayed(all);
    return all;
}

void Stimuli::replace(Micros now, double from, double peak, double seconds) {
    _merged = {};
    _queue.clear();
    _throng.clear();
    _singles.clear();
    const Envelope envelope{.onset = seconds, .decay = _envelope.decay, .shape = _envelope.shape};
    if (isRising(envelope, 0))
        _singles.push_back({now, peak, envelope, from});
    else
        add(now, peak, {.decay = envelope.decay, .shape = envelope.shape});
}

/// A steady dimension keeps nothing apart but a glide, which then joins the sum.
void Stimuli::endGlide(Micros now) {
    const Single& glide = _singles.front();
    if (const Micros end = glide.born + phaseEnd(glide.envelope.onset); end <= now) {
        merge(end, glide.peak);
        _singles.clear();
    }
}

bool Stimuli::isConsistent(Micros now) const {
    const auto isSound = [now](const Single& single) {
        return single.born >= 0 && single.born <= now && single.envelope.onset >= 0 && single.envelope.sustain >= 0 &&
               single.envelope.decay > 0 && single.ownSustain >= 0 &&
               (single.envelope.shape != Shape::Steady || single.envelope.onset <= limits::magnitude);
    };
    return _mergedAt >= 0 && _mergedAt <= now && _merged.positive >= 0 && _merged.negative >= 0 &&
           _queue.isConsistent(now) && _queue.nextCorner() > now && std::ranges::all_of(_singles, isSound) &&
           (_throng.empty() || _throng[0].isConsistent(now));
}

Stimuli::Sums Stimuli::mergedAt(Micros now) const {
    if (_envelope.shape != Shape::Steady && now == _mergedAt)
        return _merged;
    if (_merged.positive == 0 && _merged.negative == 0)
        return {};
    const double elapsed = toSeconds(now - _mergedAt);
    if (_envelope.shape == Shape::Steady) {
        Sums left;
        const double travelled = _range * (elapsed / _envelope.decay) / 2;
        left.add(std::copysign(std::max(0.0, std::abs(_merged.net()) - travelled), _merged.net()));
        return left;
    }
    const double kept = halved(elapsed, _envelope.decay);
    const auto fade = [kept](double size) { return size * kept < negligible ? 0 : size * kept; };
    return {fade(_merged.positive), fade(_merged.negative)};
}

double Stimuli::singlesDue(Micros now, double secondsLater) const {
    double total = 0;
    for (const Single& single : _singles)
        total += single.peak * dueShare(single.envelope, toSeconds(now - single.born) + secondsLater);
    return total;
}

void Stimuli::merge(Micros time, double worth) {
    _merged = mergedAt(time);
    _mergedAt = time;
    _merged.add(worth);
}

} // namespace durative
