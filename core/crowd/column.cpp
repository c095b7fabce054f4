#include "core/crowd/column.h"

#include "core/model/limits.h"
#include "core/sim/envelope.h"

#include <functional>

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

Micros periodOf(double seconds) {
    return std::max<Micros>(1, static_cast<Micros>(std::min(seconds, limits::magnitude) * microsPerSecond));
}

} // namespace

Column::Column(const Network& network, std::size_t dimension, Micros now)
    : _now(now), _singles(network.dimensions[dimension], mergesIn(network, dimension)) {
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
    growTo(_terms, slots / Terms::slots);
    growTo(_levels, slots);
    growTo(_refractoryEnds, _refractory > 0 ? slots : 0);
    _singles.reserve(slots);
}

std::size_t Column::bytes() const {
    return bytesOf(_lateOnsetEnds, _lateDecays, _refractoryEnds, _terms, _levels) + _ramps.bytes() + _singles.bytes();
}

/// Slopes lie on a grid of about 1e-13 of the range, so adding one and taking it away leaves nothing to drift with.
inline double Column::slopeOf(double peak) const {
    return (peak * _slopePerPeak + _slopeRounder) - _slopeRounder;
}

inline void Column::writeTerms(Slot slot) {
    const Cell& cell = cellOf(slot);
    Terms& terms = _terms[slot / Terms::slots];
    const std::size_t lane = slot % Terms::slots;
    terms.decaying[lane] = static_cast<float>(cell.decaying);
    terms.base[lane] = static_cast<float>(cell.rest + cell.held + cell.offset);
    terms.slope[lane] = static_cast<float>(cell.slope);
}

void Column::show(Slot slot) {
    writeTerms(slot);
    _levels[slot] = static_cast<float>(level(slot));
}

// Cues.

void Column::clear(Slot slot) {
    Cell& cell = cellOf(slot);
    for (std::uint32_t number = cell.newestRamp; cell.ramps > 0; --cell.ramps, number = _ramps[number].previous)
        _ramps[number].phase = Ramp::Gone;
    cell = {.rest = cell.rest};
    _singles.clear(slot);
}

void Column::reset(Slot slot) {
    clear(slot);
    if (_refractory > 0)
        _refractoryEnds[slot] = 0;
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

inline void Column::link(Slot slot, Micros born, double peak) {
    Cell& cell = cellOf(slot);
    _ramps.push({born, peak, slot, _now - born < _onsetAge ? Ramp::Rising : Ramp::Held, cell.newestRamp});
    cell.newestRamp = static_cast<std::uint32_t>(_ramps.end() - 1);
    ++cell.ramps;
    _largestPeak = std::max(_largestPeak, std::abs(peak));
}

inline void Column::addRamp(Slot slot, double peak) {
    link(slot, _now, peak);
    Cell& cell = cellOf(slot);
    const double slope = slopeOf(peak);
    cell.slope += slope;
    cell.offset -= slope * _seconds;
    writeTerms(slot);
}

void Column::add(Slot slot, double peak, const Envelope& envelope) {
    if (std::abs(peak) < negligible)
        return;
    if (_merges && isDecaying(envelope, 0)) {
        cellOf(slot).decaying += peak / _kept;
    } else if (!_merges || envelope != _envelope) {
        _singles.add(slot, _now, peak, envelope);
    } else if (_onsetAge > 0) {
        addRamp(slot, peak);
    } else {
        link(slot, _now, peak);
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

/// Step 5. The ramps are visited only where their fading within one onset could change the answer.
inline double Column::scaleFor(Slot slot, double push) const {
    const Cell& cell = cellOf(slot);
    double room = (push > 0 ? _max : _min) - cell.rest - cell.decaying * _kept * _keptOverOnset;
    if (_singles.has(slot))
        room -= _singles.due(slot, _now, _envelope.onset);
    const double leastRoom = (room - cell.held - cell.slope * _envelope.onset) * std::copysign(1.0, push) -
                             cell.ramps * _largestPeak * (1 - _keptOverOnset);
    if (leastRoom > std::abs(push) + tolerance)
        return 1;
    return std::min(std::max((room - rampsAfterOnset(cell)) / push, 0.0), 1.0);
}

std::optional<double> Column::receive(Slot slot, std::span<const Arrival> arrivals) {
    double push = 0;
    for (const Arrival& arrival : arrivals)
        push += arrival.peak;
    // Stimuli that merge fade at one rate, so cancelling them would change no level.
    if (!_merges)
        _singles.cancel(slot, _now, std::abs(push));

    std::optional<double> strength;
    if (_threshold && push > 0) {
        const Cell& cell = cellOf(slot);
        const double due = cell.rest + cell.decaying * _kept + cell.held + cell.slope * _envelope.onset +
                           (_singles.has(slot) ? _singles.due(slot, _now, 0) : 0);
        const double reach = limited(due) + push;
        if (reach >= *_threshold - tolerance && (_refractory <= 0 || _now >= _refractoryEnds[slot])) {
            strength = std::min(reach, _max);
            if (_refractory > 0)
                _refractoryEnds[slot] = _now + _refractory;
        }
    }

    const double scale = push != 0 ? scaleFor(slot, push) : 1;
    if (_isPlain && _onsetAge > 0) {
        if (std::abs(push * scale) >= negligible)
            addRamp(slot, push * scale);
    } else {
        for (const Arrival& arrival : arrivals)
            add(slot, arrival.peak * scale, arrival.envelope);
        show(slot);
    }
    return strength;
}

// Ticks.

void Column::advanceTo(Micros now, std::size_t slotCount, const Kernels& kernels) {
    _now = now;
    moveDecayEpoch(slotCount);
    passCorners();
    moveRampEpoch(slotCount);
    kernels.show(
        _terms.data(), (slotCount + Terms::slots - 1) / Terms::slots,
        {static_cast<float>(_kept), static_cast<float>(_seconds), static_cast<float>(_min), static_cast<float>(_max)},
        _levels.data());
    for (Slot slot = 0; slot < slotCount && !_singles.isEmpty(); ++slot)
        if (_singles.has(slot))
            settleSingles(slot);
}

void Column::moveDecayEpoch(std::size_t slotCount) {
    if (_now - _decayEpoch >= _decayPeriod) {
        const Micros epoch = _now - _now % _decayPeriod;
        const double kept = halved(toSeconds(epoch - _decayEpoch), _envelope.decay);
        _decayEpoch = epoch;
        for (Slot slot = 0; slot < slotCount; ++slot) {
            if (float& shown = _terms[slot / Terms::slots].decaying[slot % Terms::slots]; shown != 0) {
                double& decaying = cellOf(slot).decaying;
                decaying = std::abs(decaying * kept) < negligible ? 0 : decaying * kept;
                shown = static_cast<float>(decaying);
            }
        }
    }
    _kept = _merges ? halved(toSeconds(_now - _decayEpoch), _envelope.decay) : 1;
}

void Column::moveRampEpoch(std::size_t slotCount) {
    if (_now - _rampEpoch >= _rampPeriod) {
        const Micros epoch = _now - _now % _rampPeriod;
        const double seconds = toSeconds(epoch - _rampEpoch);
        _rampEpoch = epoch;
        for (Slot slot = 0; slot < slotCount; ++slot) {
            if (_terms[slot / Terms::slots].slope[slot % Terms::slots] != 0) {
                cellOf(slot).offset += cellOf(slot).slope * seconds;
                writeTerms(slot);
            }
        }
    }
    _seconds = toSeconds(_now - _rampEpoch);
}

inline void Column::endOnset(Ramp& ramp, std::uint64_t number) {
    Cell& cell = cellOf(ramp.slot);
    const double slope = slopeOf(ramp.peak);
    const double others = cell.newestRamp != static_cast<std::uint32_t>(number);
    cell.slope = (cell.slope - slope) * others;
    cell.offset = (cell.offset + slope * toSeconds(ramp.born - _rampEpoch)) * others;
    cell.held += ramp.peak;
    ramp.phase = Ramp::Held;
}

/// Calls `pass` on each ramp that has reached `age`, adopted ones first. Returns the first in the ring that has not.
template <class Pass>
std::uint64_t Column::passCorners(std::vector<LateCorner>& late, std::uint64_t from, Micros age, Pass pass) {
    for (; !late.empty() && late.front().at <= _now; late.pop_back()) {
        if (const std::uint64_t number = late.front().ramp; number >= _ramps.first())
            pass(_ramps[number], number);
        std::pop_heap(late.begin(), late.end(), std::greater());
    }
    const Micros latestBirth = _now - age;
    std::uint64_t to = from;
    for (; to < _ramps.end() && _ramps[to].born <= latestBirth; ++to) {
        const Cell& cell = cellOf(_ramps[to].slot);
        prefetch(&cell.rest);
        prefetch(&cell.newestRamp);
    }
    for (std::uint64_t number = from; number < to; ++number)
        pass(_ramps[number], number);
    return to;
}

void Column::passCorners() {
    // Ramps of one tick share their birth, and so what a peak of 1 is worth at the epoch.
    std::optional<Micros> birth;
    double weight = 0;
    _ramps.dropBefore(passCorners(_lateDecays, _ramps.first(), _decayAge, [&](Ramp& ramp, std::uint64_t number) {
        if (ramp.phase == Ramp::Gone)
            return;
        if (ramp.phase == Ramp::Rising)
            endOnset(ramp, number);
        if (ramp.born != birth) {
            birth = ramp.born;
            weight = dueShare(_envelope, toSeconds(_decayAge)) *
                     std::exp2(toSeconds(ramp.born + _decayAge - _decayEpoch) / _envelope.decay);
        }
        Cell& cell = cellOf(ramp.slot);
        const double others = --cell.ramps != 0;
        cell.held = (cell.held - ramp.peak) * others;
        cell.decaying += std::abs(ramp.peak * weight) < negligible ? 0 : ramp.peak * weight;
        ramp.phase = Ramp::Gone;
        writeTerms(ramp.slot);
    }));
    _firstRising = passCorners(_lateOnsetEnds, std::max(_firstRising, _ramps.first()), _onsetAge,
                               [this](Ramp& ramp, std::uint64_t number) {
                                   if (ramp.phase == Ramp::Rising) {
                                       endOnset(ramp, number);
                                       writeTerms(ramp.slot);
                                   }
                               });
}

void Column::settleSingles(Slot slot) {
    const Singles::Settled settled = _singles.settle(slot, _now);
    if (settled.merging != 0) {
        cellOf(slot).decaying += settled.merging / _kept;
        writeTerms(slot);
    }
    _levels[slot] = static_cast<float>(limited(sumOf(cellOf(slot)) + settled.sum));
}

// Images.

CellImage Column::imageOf(Slot slot) const {
    CellImage image{.cell = cellOf(slot),
                    .decayEpoch = _decayEpoch - _now,
                    .rampEpoch = _rampEpoch - _now,
                    .refractoryEnd = _refractory > 0 ? std::max<Micros>(0, _refractoryEnds[slot] - _now) : 0,
                    .ramps = std::vector<Ramp>(cellOf(slot).ramps),
                    .singles = _singles.of(slot)};
    std::uint32_t number = image.cell.newestRamp;
    for (auto ramp = image.ramps.rbegin(); ramp != image.ramps.rend(); ++ramp, number = _ramps[number].previous)
        *ramp = {.born = _ramps[number].born - _now, .peak = _ramps[number].peak};
    for (Single& single : image.singles)
        single.born -= _now;
    return image;
}

bool Column::isSound(const CellImage& image) const {
    const auto isPast = [](Micros time, Micros within) { return time <= 0 && time > -within; };
    const auto isModest = [](double value) { return std::abs(value) <= limits::magnitude * limits::magnitude; };
    const auto isSoundRamp = [&](const Ramp& ramp) {
        return _merges && isPast(ramp.born, _decayAge) && isModest(ramp.peak);
    };
    const auto isSoundSingle = [&](const Single& single) {
        const Envelope& envelope = single.envelope;
        const bool isSteady = _envelope.shape == Shape::Steady;
        return isPast(single.born, Crowd::latestTime) && isModest(single.peak) && isModest(single.from) &&
               envelope.onset >= 0 && envelope.sustain >= 0 && envelope.decay > 0 &&
               (envelope.shape == _envelope.shape || (isSteady && envelope.shape == Shape::Linear)) &&
               (!isSteady || envelope.onset <= limits::magnitude);
    };
    const Cell& cell = image.cell;
    return isPast(image.decayEpoch, _merges ? periodOf(mostHalfLives * _envelope.decay) : _decayPeriod) &&
           isPast(image.rampEpoch, _rampPeriod) && image.refractoryEnd >= 0 && isModest(cell.rest) &&
           isModest(cell.held) && isModest(cell.offset) && isModest(cell.slope) &&
           isModest(cell.decaying * halved(toSeconds(-image.decayEpoch), _envelope.decay)) &&
           std::ranges::all_of(image.ramps, isSoundRamp) && std::ranges::is_sorted(image.ramps, {}, &Ramp::born) &&
           std::ranges::all_of(image.singles, isSoundSingle);
}

void Column::adopt(Slot slot, const CellImage& image) {
    clear(slot);
    Cell& cell = cellOf(slot);
    cell = image.cell;
    cell.ramps = 0;
    cell.rest = limited(cell.rest);
    if (_merges)
        cell.decaying *= std::exp2(toSeconds(_now + image.decayEpoch - _decayEpoch) / _envelope.decay);
    cell.offset += cell.slope * toSeconds(_rampEpoch - _now - image.rampEpoch);
    const auto expect = [this](std::vector<LateCorner>& late, Micros time) {
        late.push_back({time, _ramps.end() - 1});
        std::push_heap(late.begin(), late.end(), std::greater());
    };
    for (const Ramp& ramp : image.ramps) {
        link(slot, _now + ramp.born, ramp.peak);
        if (-ramp.born < _onsetAge && _onsetAge < _decayAge)
            expect(_lateOnsetEnds, _now + ramp.born + _onsetAge);
        expect(_lateDecays, _now + ramp.born + _decayAge);
    }
    for (Single single : image.singles) {
        single.born += _now;
        _singles.insert(slot, single);
    }
    if (_refractory > 0)
        _refractoryEnds[slot] = _now + std::min(image.refractoryEnd, _refractory);
    show(slot);
}

} // namespace durative
