// What time does to a column.

#include "core/engine/crowd/column.h"

#include "core/engine/sim/envelope.h"

#include <functional>

namespace durative {
namespace {

/// A factor that wipes out the rounding errors in a sum when its last term leaves, without a branch to guess.
double oneUnlessZero(std::uint32_t count) {
    static constexpr std::array<double, 2> factors{0, 1};
    return factors[count != 0];
}

} // namespace

void Column::advanceTo(Micros now, std::size_t slotCount, const Kernels& kernels) {
    _now = now;
    moveDecayEpoch(slotCount);
    _ramps.dropBefore(passCorners(_lateDecays, _ramps.first(), _decayAge, &Column::beginDecays));
    _firstRising = passCorners(_lateOnsetEnds, std::max(_firstRising, _ramps.first()), _onsetAge, &Column::endOnsets);
    beginOnsets();
    moveRampEpoch(slotCount);
    _curves.show(slotCount,
                 {.kept = static_cast<float>(_kept),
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

inline void Column::prefetchSlot(Slot slot) const {
    prefetch(&cellOf(slot).rest);
    prefetch(&cellOf(slot).newestRamp);
    _curves.prefetchLine(slot);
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
    for (std::uint64_t number = from;;) {
        const std::span<Ramp> run = _ramps.runFrom(number, batch);
        std::size_t count = 0;
        for (; count < run.size() && run[count].born <= latestBirth; ++count)
            prefetchSlot(run[count].slot());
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

/// A new ramp starts from nothing, so its line can wait for the tick, which is about to read that memory anyway.
void Column::beginOnsets() {
    for (std::uint64_t number = std::max(_firstUnwritten, _firstRising); number < _ramps.end();) {
        const std::span<Ramp> run = _ramps.runFrom(number, batch);
        for (const Ramp& ramp : run)
            prefetchSlot(ramp.slot());
        for (const Ramp& ramp : run)
            writeLine(ramp.slot(), cellOf(ramp.slot()));
        number += run.size();
    }
    _firstUnwritten = _ramps.end();
}

void Column::settleSingles(Slot slot) {
    const Singles::Settled settled = _singles.settle(slot, _now);
    if (settled.merging != 0) {
        cellOf(slot).decaying += settled.merging / _kept;
        _curves.setDecaying(slot, cellOf(slot).decaying);
    }
    _curves.setLevel(slot, limited(sumOf(cellOf(slot)) + settled.sum));
}

} // namespace durative
