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
    : _now(now), _lines(network.dimensions[dimension].threshold && network.dimensions[dimension].refractory > 0),
      _singles(network.dimensions[dimension], mergesIn(network, dimension)),
      _curves(network.dimensions[dimension].rest, !hasBriefRamps(network, dimension)) {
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
    _decayPeriod = periodOf((mostHalfLives - static_cast<double>(dimension % 16)) * _envelope.decay);
    _rampPeriod = periodOf(_merges && _onsetAge > 0 ? mostOnsets * _envelope.onset : limits::magnitude);
    moveDecayEpoch({});
    moveRampEpoch();
}

void Column::reserve(std::size_t slots) {
    _curves.reserve(slots);
    _singles.reserve(slots);
    _stirred.reserve(slots / SweepTerms::groupSize);
    _jumped.reserve(slots);
    if (_hasOwnRests)
        growTo(_rests, slots, _rest);
    _slots = slots;
}

std::size_t Column::bytes() const {
    return bytesOf(_lateOnsetEnds, _lateDecays, _rests) + _curves.bytes() + _lines.bytes() + _ramps.bytes() +
           _singles.bytes() + _stirred.bytes() + _jumped.bytes();
}

void Column::noteJump(Slot slot) {
    const Cell& cell = cellOf(slot);
    writeLine(slot, _lines[cell.place]);
    _curves.setDecaying(slot, cell.decaying);
    _stirred.insert(slot / SweepTerms::groupSize);
    if (_isShown)
        _curves.setLevel(slot, level(slot));
    else
        _jumped.insert(slot);
}

void Column::clear(Slot slot) {
    Cell& cell = cellOf(slot);
    cell.decaying = 0;
    _singles.clear(slot);
    if (cell.place == 0)
        return;
    RampLine& line = _lines[cell.place];
    for (std::uint32_t number = line.newestRamp; line.ramps > 0; --line.ramps, number = _ramps.ramps[number].previous)
        _ramps.ramps[number].assign(slot, Ramp::Gone);
    line = {};
    giveBackUnlessRefractory(cell);
}

void Column::setRefractoryEnd(Slot slot, Micros end) {
    if (Cell& cell = cellOf(slot); _refractory > 0 && (end > _now || cell.place != 0)) {
        lineFor(slot, cell);
        _lines.setRefractoryEnd(cell.place, end);
    }
}

void Column::reset(Slot slot) {
    if (!_stirred.contains(slot / SweepTerms::groupSize))
        return;
    setRefractoryEnd(slot, 0);
    clear(slot);
    setRest(slot, _rest);
}

void Column::storeRest(Slot slot, double rest) {
    if (rest != _rest && !_hasOwnRests) {
        growTo(_rests, _slots, _rest);
        _curves.addLines();
        _hasOwnRests = true;
        for (std::uint32_t place = 1; place < _lines.end(); ++place)
            writeLine(_lines.ownerOf(place), _lines[place]);
    }
    if (_hasOwnRests)
        _rests[slot] = rest;
}

void Column::setRest(Slot slot, double rest) {
    storeRest(slot, rest);
    noteJump(slot);
}

void Column::release(Slot slot, HoldId hold) {
    if (!_singles.has(slot))
        return;
    _singles.release(slot, hold, _now);
    noteJump(slot);
}

void Column::set(Slot slot, double target, double seconds) {
    const double from = level(slot) - rest(slot);
    const Envelope envelope{.onset = seconds, .decay = _envelope.decay, .shape = _envelope.shape};
    clear(slot);
    if (isRising(envelope, 0))
        _singles.insert(slot, {_now, target - rest(slot), envelope, from});
    else
        add(slot, target - rest(slot), {.decay = envelope.decay, .shape = envelope.shape});
    noteJump(slot);
}

[[gnu::always_inline]] inline void Column::addRamp(Slot slot, Cell& cell, double peak) {
    RampLine& line = lineFor(slot, cell);
    link(slot, line, _now, peak, Ramp::Rising);
    const double slope = slopeOf(peak);
    line.slope += slope;
    line.offset -= slope * _seconds;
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
        RampLine& line = lineFor(slot, cellOf(slot));
        link(slot, line, _now, peak, Ramp::Held);
        line.held += peak;
    }
}

double Column::rampsAfterOnset(const RampLine& line) const {
    double total = 0;
    for (std::uint32_t left = line.ramps, number = line.newestRamp; left > 0; --left) {
        const Ramp& ramp = _ramps.ramps[number];
        total += ramp.peak * halved(toSeconds(_now - _ramps.birthOf(number)) - _envelope.sustain, _envelope.decay);
        number = ramp.previous;
    }
    return total;
}

/// Step 5: as much of the push as there is room for. The ramps are visited only where their fading within one onset
/// could change the answer.
[[gnu::always_inline]] inline double Column::peakWithRoom(Slot slot, const Cell& cell, double push) const {
    const double sign = std::copysign(1.0, push);
    const RampLine& line = _lines[cell.place];
    double room = (push > 0 ? _max : _min) - rest(slot) - cell.decaying * _kept * _keptOverOnset;
    if (_singles.has(slot))
        room -= _singles.due(slot, _now, _envelope.onset);
    const double leastRoom =
        (room - line.held - line.slope * _envelope.onset) * sign - line.ramps * _largestPeak * (1 - _keptOverOnset);
    if (leastRoom > std::abs(push) + tolerance)
        return push;
    return sign * std::min(std::max((room - rampsAfterOnset(line)) * sign, 0.0), std::abs(push));
}

/// Step 4.
inline bool Column::fire(Slot slot, Cell& cell, double push, double& strength) {
    if (!_threshold || push <= 0)
        return false;
    const RampLine& line = _lines[cell.place];
    const double due = rest(slot) + cell.decaying * _kept + line.held + line.slope * _envelope.onset +
                       (_singles.has(slot) ? _singles.due(slot, _now, 0) : 0);
    const double reach = limited(due) + push;
    if (reach < *_threshold - tolerance || _now < _lines.refractoryEnd(cell.place))
        return false;
    strength = std::min(reach, _max);
    setRefractoryEnd(slot, _now + _refractory);
    return true;
}

bool Column::receive(Slot slot, Cell& cell, double push, double& strength) {
    const bool fires = fire(slot, cell, push, strength);
    const double peak = peakWithRoom(slot, cell, push);
    if (_onsetAge == 0) {
        add(slot, peak, _envelope);
        noteJump(slot);
    } else if (std::abs(peak) >= negligible) {
        addRamp(slot, cell, peak);
    }
    return fires;
}

bool Column::receive(Slot slot, std::span<const Arrival> arrivals, double& strength, HoldId hold) {
    Cell& cell = cellOf(slot);
    double push = 0;
    for (const Arrival& arrival : arrivals)
        push += arrival.peak;
    const bool isHeld = hold != 0 && _envelope.shape != Shape::Steady;
    if (_isPlain && !isHeld)
        return receive(slot, cell, push, strength);
    // Stimuli that merge fade at one rate, so cancelling them would change no level.
    if (!_merges)
        _singles.cancel(slot, _now, std::abs(push));
    const bool fires = fire(slot, cell, push, strength);
    const double scale = push != 0 ? peakWithRoom(slot, cell, push) / push : 1;
    for (const Arrival& arrival : arrivals) {
        if (!isHeld)
            add(slot, arrival.peak * scale, arrival.envelope);
        else if (std::abs(arrival.peak * scale) >= negligible)
            _singles.insert(slot, Single::arriving(_now, arrival.peak * scale, arrival.envelope, hold));
    }
    noteJump(slot);
    return fires;
}

} // namespace durative
