// A column's making, and what triggers do to it.

#include "core/engine/crowd/column.h"

#include "core/base/limits.h"
#include "core/engine/sim/envelope.h"

namespace durative {
namespace {

bool isFiltered(const Network& network, std::size_t dimension, FilterTarget target) {
    return std::ranges::any_of(network.wires, [&](const Network::Wire& wire) {
        return wire.dimension == dimension && wire.filters[static_cast<std::size_t>(target)];
    });
}

bool mergesIn(const Network& network, std::size_t dimension) {
    return network.dimensions[dimension].envelope.shape == Shape::Exponential &&
           !isFiltered(network, dimension, FilterTarget::Decay);
}

bool hasBriefRamps(const Network& network, std::size_t dimension) {
    constexpr double briefSeconds = 1;
    const Envelope& envelope = network.dimensions[dimension].envelope;
    return !mergesIn(network, dimension) || envelope.onset + envelope.sustain < briefSeconds;
}

} // namespace

Micros Column::periodOf(double seconds) {
    return std::max<Micros>(1, static_cast<Micros>(std::min(seconds, limits::magnitude) * microsPerSecond));
}

Column::Column(const Network& network, std::size_t dimension, Micros now)
    : _now(now), _singles(network.dimensions[dimension], mergesIn(network, dimension)),
      _curves(network.dimensions[dimension].rest, hasBriefRamps(network, dimension)) {
    const Network::Node& node = network.dimensions[dimension];
    _min = node.min;
    _max = node.max;
    _rest = node.rest;
    _envelope = node.envelope;
    _threshold = node.threshold;
    _refractory = _threshold ? node.refractory : 0;
    _merges = mergesIn(network, dimension);
    _isPlain = _merges && !isFiltered(network, dimension, FilterTarget::Onset) &&
               !isFiltered(network, dimension, FilterTarget::Sustain);
    _onsetAge = phaseEnd(_envelope.onset);
    _decayAge = phaseEnd(_envelope.onset + _envelope.sustain);
    _shareAtDecayAge = dueShare(_envelope, toSeconds(_decayAge));
    _keptOverOnset = halved(_envelope.onset, _envelope.decay);
    _slopePerPeak = _onsetAge > 0 ? 1 / _envelope.onset : 0;
    _slopeRounder = 256 * (_max - _min) * _slopePerPeak;

    // Like dimensions get unlike periods, so that their epochs do not move in the same tick.
    _decayPeriod =
        periodOf(_merges ? (mostHalfLives - static_cast<double>(dimension % 16)) * _envelope.decay : limits::magnitude);
    _rampPeriod = periodOf(_merges && _onsetAge > 0 ? mostOnsets * _envelope.onset : limits::magnitude);
    moveDecayEpoch(0);
    moveRampEpoch(0);
}

void Column::reserve(std::size_t slots) {
    _curves.reserve(slots);
    _singles.reserve(slots);
}

std::size_t Column::bytes() const {
    return bytesOf(_lateOnsetEnds, _lateDecays) + _curves.bytes() + _ramps.bytes() + _singles.bytes();
}

void Column::show(Slot slot) {
    writeLine(slot, cellOf(slot));
    _curves.setDecaying(slot, cellOf(slot).decaying);
    _curves.setLevel(slot, level(slot));
}

void Column::clear(Slot slot) {
    Cell& cell = cellOf(slot);
    for (std::uint32_t number = cell.newestRamp; cell.ramps > 0; --cell.ramps, number = _ramps[number].previous)
        _ramps[number].assign(slot, Ramp::Gone);
    cell = {.rest = cell.rest, .refractoryEnd = cell.refractoryEnd};
    _singles.clear(slot);
}

void Column::reset(Slot slot) {
    clear(slot);
    cellOf(slot).refractoryEnd = 0;
    setRest(slot, _rest);
}

void Column::setRest(Slot slot, double rest) {
    cellOf(slot).rest = rest;
    show(slot);
}

void Column::set(Slot slot, double target, double seconds) {
    const double from = level(slot) - rest(slot);
    const Envelope envelope{.onset = seconds, .decay = _envelope.decay, .shape = _envelope.shape};
    clear(slot);
    if (isRising(envelope, 0))
        _singles.insert(slot, {_now, target - rest(slot), envelope, from});
    else
        add(slot, target - rest(slot), {.decay = envelope.decay, .shape = envelope.shape});
    show(slot);
}

inline void Column::addRamp(Slot slot, Cell& cell, double peak) {
    link(slot, cell, _now, peak, Ramp::Rising);
    const double slope = slopeOf(peak);
    cell.slope += slope;
    cell.offset -= slope * _seconds;
}

void Column::add(Slot slot, double peak, const Envelope& envelope) {
    if (std::abs(peak) < negligible)
        return;
    if (_merges && isDecaying(envelope, 0)) {
        cellOf(slot).decaying += peak / _kept;
    } else if (!_merges || envelope != _envelope) {
        _singles.add(slot, _now, peak, envelope);
    } else if (_onsetAge > 0) {
        addRamp(slot, cellOf(slot), peak);
    } else {
        link(slot, cellOf(slot), _now, peak, Ramp::Held);
        cellOf(slot).held += peak;
    }
}

double Column::rampsAfterOnset(const Cell& cell) const {
    double total = 0;
    for (std::uint32_t left = cell.ramps, number = cell.newestRamp; left > 0; --left) {
        const Ramp& ramp = _ramps[number];
        total += ramp.peak * halved(toSeconds(_now - ramp.born) - _envelope.sustain, _envelope.decay);
        number = ramp.previous;
    }
    return total;
}

/// Step 5: as much of the push as there is room for. The ramps are visited only where their fading within one onset
/// could change the answer.
inline double Column::peakWithRoom(Slot slot, const Cell& cell, double push) const {
    const double sign = std::copysign(1.0, push);
    double room = (push > 0 ? _max : _min) - cell.rest - cell.decaying * _kept * _keptOverOnset;
    if (_singles.has(slot))
        room -= _singles.due(slot, _now, _envelope.onset);
    const double leastRoom =
        (room - cell.held - cell.slope * _envelope.onset) * sign - cell.ramps * _largestPeak * (1 - _keptOverOnset);
    if (leastRoom > std::abs(push) + tolerance)
        return push;
    return sign * std::min(std::max((room - rampsAfterOnset(cell)) * sign, 0.0), std::abs(push));
}

bool Column::receive(Slot slot, std::span<const Arrival> arrivals, double& strength, HoldId hold) {
    Cell& cell = cellOf(slot);
    double push = 0;
    for (const Arrival& arrival : arrivals)
        push += arrival.peak;
    // Stimuli that merge fade at one rate, so cancelling them would change no level.
    if (!_merges)
        _singles.cancel(slot, _now, std::abs(push));

    bool fires = false;
    if (_threshold && push > 0) {
        const double due = cell.rest + cell.decaying * _kept + cell.held + cell.slope * _envelope.onset +
                           (_singles.has(slot) ? _singles.due(slot, _now, 0) : 0);
        const double reach = limited(due) + push;
        fires = reach >= *_threshold - tolerance && _now >= cell.refractoryEnd;
        strength = std::min(reach, _max);
        cell.refractoryEnd = fires ? _now + _refractory : cell.refractoryEnd;
    }

    const double peak = peakWithRoom(slot, cell, push);
    if (hold != 0 && _envelope.shape != Shape::Steady) {
        for (const Arrival& arrival : arrivals)
            if (const double own = arrival.peak * (push != 0 ? peak / push : 1); std::abs(own) >= negligible)
                _singles.insert(slot, Single::arriving(_now, own, arrival.envelope, hold));
        show(slot);
        return fires;
    }
    if (_isPlain && _onsetAge > 0) {
        if (std::abs(peak) >= negligible)
            addRamp(slot, cell, peak);
        return fires;
    }
    if (_isPlain)
        add(slot, peak, _envelope);
    else
        for (const Arrival& arrival : arrivals)
            add(slot, arrival.peak * (push != 0 ? peak / push : 1), arrival.envelope);
    show(slot);
    return fires;
}

} // namespace durative
