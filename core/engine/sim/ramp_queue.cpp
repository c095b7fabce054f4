#include "core/engine/sim/ramp_queue.h"

#include "core/engine/sim/envelope.h"

namespace durative {

RampQueue::RampQueue(const Envelope& envelope)
    : _envelope(envelope), _onsetAge(phaseEnd(envelope.onset)), _sustainAge(phaseEnd(envelope.sustain)),
      _decayAge(phaseEnd(envelope.onset + envelope.sustain)),
      _shareAtDecayAge(dueShare(envelope, toSeconds(_decayAge))) {}

void RampQueue::add(Micros now, double peak) {
    moveSumsTo(now);
    if (_oldest > size())
        compact();
    _entries.push_back({now, peak});
    _risingPeaks += peak;
}

double RampQueue::valueAt(Micros now) const {
    if (_firstRising == _entries.size())
        return _heldPeaks;
    return _heldPeaks + _risingValue + _risingPeaks * toSeconds(now - _summedAt) / _envelope.onset;
}

double RampQueue::valueAfterOnset(Micros now) {
    moveSumsTo(now);
    for (; _firstUnfaded < _entries.size() && now - _entries[_firstUnfaded].born >= _sustainAge; ++_firstUnfaded) {
        _fadingPeaks += _entries[_firstUnfaded].peak;
        _fadingValue += fadedWorth(_entries[_firstUnfaded]);
    }
    return peaks() - _fadingPeaks + _fadingValue;
}

void RampQueue::clear() {
    _oldest = _firstRising = _firstUnfaded = _entries.size();
    compact();
}

bool RampQueue::isConsistent(Micros now) const {
    const auto isPast = [now](Micros time) { return time >= 0 && time <= now; };
    return _oldest <= std::min(_firstRising, _firstUnfaded) &&
           std::max(_firstRising, _firstUnfaded) <= _entries.size() && isPast(_summedAt) &&
           std::ranges::all_of(_entries, isPast, &Entry::born) && std::ranges::is_sorted(_entries, {}, &Entry::born);
}

void RampQueue::endOldestOnset() {
    const Entry& entry = _entries[_firstRising++];
    if (_firstRising == _entries.size()) {
        _risingPeaks = _risingValue = 0;
    } else {
        _risingPeaks -= entry.peak;
        _risingValue -= entry.peak * toSeconds(_summedAt - entry.born) / _envelope.onset;
    }
    _heldPeaks += entry.peak;
}

RampQueue::Entry RampQueue::popOldest() {
    const Entry entry = _entries[_oldest++];
    _heldPeaks = _oldest == _firstRising ? 0 : _heldPeaks - entry.peak;
    if (_oldest >= _firstUnfaded) {
        _firstUnfaded = _oldest;
        _fadingPeaks = _fadingValue = 0;
    } else {
        _fadingPeaks -= entry.peak;
        _fadingValue -= fadedWorth(entry);
    }
    return entry;
}

void RampQueue::moveSumsTo(Micros now) {
    const double elapsed = toSeconds(now - _summedAt);
    if (_firstRising < _entries.size() && elapsed > 0)
        _risingValue += _risingPeaks * elapsed / _envelope.onset;
    if (_oldest < _firstUnfaded)
        _fadingValue *= halved(elapsed, _envelope.decay);
    _summedAt = now;
}

/// Drops what is gone and sums the rest afresh, so that rounding errors never build up.
void RampQueue::compact() {
    _entries.erase(_entries.begin(), _entries.begin() + static_cast<std::ptrdiff_t>(_oldest));
    _firstRising -= _oldest;
    _oldest = _firstUnfaded = 0;
    _risingPeaks = _risingValue = _heldPeaks = _fadingPeaks = _fadingValue = 0;
    for (std::size_t i = 0; i < _entries.size(); ++i) {
        const Entry& entry = _entries[i];
        if (i < _firstRising) {
            _heldPeaks += entry.peak;
        } else {
            _risingPeaks += entry.peak;
            _risingValue += entry.peak * toSeconds(_summedAt - entry.born) / _envelope.onset;
        }
    }
}

double RampQueue::fadedWorth(const Entry& entry) const {
    return entry.peak * halved(toSeconds(_summedAt - entry.born) - _envelope.sustain, _envelope.decay);
}

} // namespace durative
