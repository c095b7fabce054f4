#include "core/crowd/column.h"

#include "core/model/limits.h"
#include "core/sim/envelope.h"

#include <functional>
#include <utility>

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

/// A factor that wipes out the rounding errors in a sum when its last term leaves, without a branch to guess.
double oneUnlessZero(std::uint32_t count) {
    static constexpr std::array<double, 2> factors{0, 1};
    return factors[count != 0];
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

/// Slopes lie on a grid of about 1e-13 of the range, so adding one and taking it away leaves nothing to drift with.
inline double Column::slopeOf(double peak) const {
    return (peak * _slopePerPeak + _slopeRounder) - _slopeRounder;
}

inline void Column::writeLine(Slot slot, const Cell& cell) {
    const bool hasOwnRest = cell.rest != _rest;
    _curves.setLine(slot, cell.rest + cell.held + cell.offset, cell.slope, (cell.ramps | Slot{hasOwnRest}) != 0);
}

void Column::show(Slot slot) {
    writeLine(slot, cellOf(slot));
    _curves.setDecaying(slot, cellOf(slot).decaying);
    _curves.setLevel(slot, level(slot));
}

// Cues.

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

inline void Column::link(Slot slot, Cell& cell, Micros born, double peak, Ramp::Phase phase) {
    const auto number = static_cast<std::uint32_t>(_ramps.end());
    Ramp& ramp = _ramps.append();
    ramp.born = born;
    ramp.peak = peak;
    ramp.assign(slot, phase);
    ramp.previous = std::exchange(cell.newestRamp, number);
    ++cell.ramps;
    _largestPeak = std::max(_largestPeak, std::abs(peak));
}

inline void Column::addRamp(Slot slot, Cell& cell, double peak) {
    link(slot, cell, _now, peak, Ramp::Rising);
    const double slope = slopeOf(peak);
    cell.slope += slope;
    cell.offset -= slope * _seconds;
    writeLine(slot, cell);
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

bool Column::receive(Slot slot, std::span<const Arrival> arrivals, double& strength) {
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

// Ticks.

void Column::advanceTo(Micros now, std::size_t slotCount, const Kernels& kernels) {
    _now = now;
    moveDecayEpoch(slotCount);
    _ramps.dropBefore(passCorners(_lateDecays, _ramps.first(), _decayAge, &Column::beginDecays));
    _firstRising = passCorners(_lateOnsetEnds, std::max(_firstRising, _ramps.first()), _onsetAge, &Column::endOnsets);
    moveRampEpoch(slotCount);
    _curves.show(slotCount,
                 {.rest = static_cast<float>(_rest),
                  .kept = static_cast<float>(_kept),
                  .seconds = static_cast<float>(_seconds),
                  .min = static_cast<float>(_min),
                  .max = static_cast<float>(_max)},
                 kernels);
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
            if (_curves.isDecaying(slot)) {
                double& decaying = cellOf(slot).decaying;
                decaying = std::abs(decaying * kept) < negligible ? 0 : decaying * kept;
                _curves.setDecaying(slot, decaying);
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
            if (_curves.isSloping(slot)) {
                cellOf(slot).offset += cellOf(slot).slope * seconds;
                writeLine(slot, cellOf(slot));
            }
        }
    }
    _seconds = toSeconds(_now - _rampEpoch);
}

inline void Column::endOnset(Cell& cell, const Ramp& ramp, std::uint64_t number) const {
    const double slope = slopeOf(ramp.peak);
    const double othersRise = oneUnlessZero(cell.newestRamp - static_cast<std::uint32_t>(number));
    cell.slope = (cell.slope - slope) * othersRise;
    cell.offset = (cell.offset + slope * toSeconds(ramp.born - _rampEpoch)) * othersRise;
    cell.held += ramp.peak;
}

/// Calls `pass` on each ramp that has reached `age`, adopted ones first. Returns the first in the ring that has not.
std::uint64_t Column::passCorners(std::vector<LateCorner>& late, std::uint64_t from, Micros age, Pass pass) {
    for (; !late.empty() && late.front().at <= _now; late.pop_back()) {
        if (const std::uint64_t number = late.front().ramp; number >= _ramps.first())
            (this->*pass)(_ramps.runFrom(number, 1), number);
        std::pop_heap(late.begin(), late.end(), std::greater());
    }
    const Micros latestBirth = _now - age;
    // In batches, so that the cells of each come from memory together.
    constexpr std::size_t batch = 64;
    for (std::uint64_t number = from;;) {
        const std::span<Ramp> run = _ramps.runFrom(number, batch);
        std::size_t count = 0;
        for (; count < run.size() && run[count].born <= latestBirth; ++count) {
            const Cell& cell = cellOf(run[count].slot());
            prefetch(&cell.rest);
            prefetch(&cell.newestRamp);
            prefetchLine(run[count].slot());
        }
        (this->*pass)(run.first(count), number);
        number += count;
        if (count < run.size() || run.empty())
            return number;
    }
}

void Column::beginDecays(std::span<Ramp> ramps, std::uint64_t number) {
    for (const Ramp& ramp : ramps)
        _curves.prefetchDecaying(ramp.slot());
    // Ramps of one tick share their birth, and so what a peak of 1 is worth at the epoch.
    Micros birth = std::numeric_limits<Micros>::max();
    double weight = 0;
    for (std::size_t i = 0; i < ramps.size(); ++i) {
        Ramp& ramp = ramps[i];
        if (ramp.phase() == Ramp::Gone)
            continue;
        if (ramp.born != birth) {
            birth = ramp.born;
            weight = _shareAtDecayAge * std::exp2(toSeconds(birth + _decayAge - _decayEpoch) / _envelope.decay);
        }
        const Slot slot = ramp.slot();
        Cell& cell = cellOf(slot);
        if (ramp.phase() == Ramp::Rising)
            endOnset(cell, ramp, number + i);
        cell.held = (cell.held - ramp.peak) * oneUnlessZero(--cell.ramps);
        cell.decaying += std::abs(ramp.peak * weight) < negligible ? 0 : ramp.peak * weight;
        ramp.assign(slot, Ramp::Gone);
        writeLine(slot, cell);
        _curves.setDecaying(slot, cell.decaying);
    }
}

void Column::endOnsets(std::span<Ramp> ramps, std::uint64_t number) {
    for (std::size_t i = 0; i < ramps.size(); ++i) {
        Ramp& ramp = ramps[i];
        if (ramp.phase() != Ramp::Rising)
            continue;
        const Slot slot = ramp.slot();
        Cell& cell = cellOf(slot);
        endOnset(cell, ramp, number + i);
        ramp.assign(slot, Ramp::Held);
        writeLine(slot, cell);
    }
}

void Column::settleSingles(Slot slot) {
    const Singles::Settled settled = _singles.settle(slot, _now);
    if (settled.merging != 0) {
        cellOf(slot).decaying += settled.merging / _kept;
        _curves.setDecaying(slot, cellOf(slot).decaying);
    }
    _curves.setLevel(slot, limited(sumOf(cellOf(slot)) + settled.sum));
}

// Images.

CellImage Column::imageOf(Slot slot) const {
    CellImage image{.cell = cellOf(slot),
                    .decayEpoch = _decayEpoch - _now,
                    .rampEpoch = _rampEpoch - _now,
                    .ramps = std::vector<Ramp>(cellOf(slot).ramps),
                    .singles = _singles.of(slot)};
    image.cell.refractoryEnd = std::max<Micros>(0, image.cell.refractoryEnd - _now);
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
           isPast(image.rampEpoch, _rampPeriod) && cell.refractoryEnd >= 0 && isModest(cell.rest) &&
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
    cell.refractoryEnd = _now + std::min(cell.refractoryEnd, _refractory);
    cell.rest = limited(cell.rest);
    if (_merges)
        cell.decaying *= std::exp2(toSeconds(_now + image.decayEpoch - _decayEpoch) / _envelope.decay);
    cell.offset += cell.slope * toSeconds(_rampEpoch - _now - image.rampEpoch);
    const auto expect = [this](std::vector<LateCorner>& late, Micros time) {
        late.push_back({time, _ramps.end() - 1});
        std::push_heap(late.begin(), late.end(), std::greater());
    };
    for (const Ramp& ramp : image.ramps) {
        link(slot, cell, _now + ramp.born, ramp.peak, -ramp.born < _onsetAge ? Ramp::Rising : Ramp::Held);
        if (-ramp.born < _onsetAge && _onsetAge < _decayAge)
            expect(_lateOnsetEnds, _now + ramp.born + _onsetAge);
        expect(_lateDecays, _now + ramp.born + _decayAge);
    }
    for (Single single : image.singles) {
        single.born += _now;
        _singles.insert(slot, single);
    }
    show(slot);
}

} // namespace durative
