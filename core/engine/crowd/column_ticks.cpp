// What time does to a column.

#include "core/engine/crowd/column.h"

#include "core/engine/sim/envelope.h"

#include <functional>

namespace durative {
namespace {

/// How many ramps have their cells fetched from memory together.
constexpr std::size_t rampBatch = 128;

/// A factor that wipes out the rounding errors in a sum when its last term leaves, without a branch to guess.
double oneUnlessZero(std::uint32_t count) {
    static constexpr std::array<double, 2> factors{0, 1};
    return factors[count != 0];
}

} // namespace

void Column::advanceTo(Micros now, const Kernels& kernels) {
    _now = now;
    _isShown = false;
    _jumped.clear();
    beginOnsets();
    moveDecayEpoch(kernels);
    _ramps.dropBefore(passCorners(_lateDecays, _ramps.litters.first(), _decayAge, &Column::beginDecays));
    if (_onsetAge > 0 && _onsetAge < _decayAge)
        _firstRising =
            passCorners(_lateOnsetEnds, std::max(_firstRising, _ramps.litters.first()), _onsetAge, &Column::endOnsets);
    moveRampEpoch();
    endRefractoryTimes();
    _singles.advanceTo(now, [this](Slot slot, double merging) {
        cellOf(slot).decaying += merging / _kept;
        _curves.setDecaying(slot, cellOf(slot).decaying);
    });
}

void Column::sweep(Slot first, Slot end, const Kernels& kernels) {
    _curves.sweep(first, end,
                  {.kept = static_cast<float>(_kept),
                   .seconds = static_cast<float>(_seconds),
                   .min = static_cast<float>(_min),
                   .max = static_cast<float>(_max)},
                  kernels);
}

void Column::show(const Kernels& kernels) {
    if (std::exchange(_isShown, true))
        return;
    forEachStirredRun([&](Slot first, Slot end) { sweep(first, end, kernels); });
    if (!_curves.hasLines())
        showLines();
    _singles.forEachRoundedSum(
        _now, [this, min = static_cast<float>(_min), max = static_cast<float>(_max)](Slot slot, float sum) {
            const auto others = static_cast<float>(_merges ? sumOf(slot, cellOf(slot)) : rest(slot));
            _curves.setLevel(slot, std::min(std::max(others + sum, min), max));
        });
    _jumped.forEachRun([this](std::size_t first, std::size_t end) {
        for (auto slot = static_cast<Slot>(first); slot < end; ++slot)
            _curves.setLevel(slot, level(slot));
    });
}

void Column::showLines() {
    const auto kept = static_cast<float>(_kept);
    const auto min = static_cast<float>(_min);
    const auto max = static_cast<float>(_max);
    for (std::uint32_t place = 1; place < _lines.end(); ++place) {
        const Slot slot = _lines.ownerOf(place);
        const RampLine& line = _lines[place];
        const auto ramps = static_cast<float>((_rest + line.held) + (line.offset + line.slope * _seconds));
        _curves.setLevel(slot, std::min(std::max(_curves.decaying(slot) * kept + ramps, min), max));
    }
}

/// This is also when the groups that have come to rest are found.
void Column::moveDecayEpoch(const Kernels& kernels) {
    if (_now - _decayEpoch >= _decayPeriod) {
        const Micros epoch = _now - _now % _decayPeriod;
        const double kept = halved(toSeconds(epoch - _decayEpoch), _envelope.decay);
        _decayEpoch = epoch;
        forEachStirredRun([&](Slot first, Slot end) {
            for (Slot group = first; group < end; group += SweepTerms::groupSize) {
                bool isAtRest = true;
                for (Slot slot = group; slot < group + SweepTerms::groupSize; ++slot) {
                    if (_curves.decaying(slot) == 0)
                        continue;
                    const double decaying = cellOf(slot).decaying * kept;
                    cellOf(slot).decaying = std::abs(decaying) < negligible ? 0 : decaying;
                    _curves.setDecaying(slot, cellOf(slot).decaying);
                    isAtRest = false;
                }
                for (Slot slot = group; isAtRest && slot < group + SweepTerms::groupSize; ++slot)
                    isAtRest = rest(slot) == _rest && !_singles.has(slot);
                if (isAtRest) {
                    _stirred.erase(group / SweepTerms::groupSize);
                    sweep(group, group + SweepTerms::groupSize, kernels);
                }
            }
        });
        for (std::uint32_t place = 1; place < _lines.end(); ++place)
            _stirred.insert(_lines.ownerOf(place) / SweepTerms::groupSize);
    }
    _kept = _merges ? halved(toSeconds(_now - _decayEpoch), _envelope.decay) : 1;
}

void Column::moveRampEpoch() {
    if (_now - _rampEpoch >= _rampPeriod) {
        const Micros epoch = _now - _now % _rampPeriod;
        const double seconds = toSeconds(epoch - _rampEpoch);
        _rampEpoch = epoch;
        for (std::uint32_t place = 1; place < _lines.end(); ++place) {
            _lines[place].offset += _lines[place].slope * seconds;
            writeLine(_lines.ownerOf(place), _lines[place]);
        }
    }
    _seconds = toSeconds(_now - _rampEpoch);
}

/// Now and then it gives back the lines that were kept only for that.
void Column::endRefractoryTimes() {
    if (_refractory == 0 || _now < _nextRefractoryCheck)
        return;
    _nextRefractoryCheck = _now + _refractory / 2;
    for (std::uint32_t place = _lines.end(); --place > 0;)
        if (_lines[place].ramps == 0 && _lines.refractoryEnd(place) <= _now)
            giveBackUnlessRefractory(cellOf(_lines.ownerOf(place)));
}

/// Calls `pass` on each ramp that has reached `age`, adopted ones first. Returns the first litter that has not.
std::uint64_t Column::passCorners(std::vector<LateCorner>& late, std::uint64_t litter, Micros age, Pass pass) {
    for (; !late.empty() && late.front().at <= _now; late.pop_back()) {
        if (const auto [at, number] = late.front(); number >= _ramps.ramps.first())
            (this->*pass)(_ramps.ramps.runFrom(number, number + 1), number, at - age);
        std::pop_heap(late.begin(), late.end(), std::greater());
    }
    for (; litter < _ramps.litters.end() && _ramps.litters[litter].born <= _now - age; ++litter) {
        const auto [born, first] = _ramps.litters[litter];
        for (std::uint64_t number = first, end = _ramps.endOf(litter); number < end;) {
            const std::span<Ramp> run = _ramps.ramps.runFrom(number, std::min(end, number + rampBatch));
            prefetchLinesOf(run);
            (this->*pass)(run, number, born);
            number += run.size();
        }
    }
    return litter;
}

void Column::prefetchLinesOf(std::span<const Ramp> ramps) const {
    for (const Ramp& ramp : ramps) {
        prefetchLine(cellOf(ramp.slot()));
        _curves.prefetchLine(ramp.slot());
    }
}

inline void Column::endOnset(RampLine& line, const Ramp& ramp, std::uint64_t number, double sinceEpoch) const {
    const double slope = slopeOf(ramp.peak);
    const double othersRise = oneUnlessZero(line.newestRamp - static_cast<std::uint32_t>(number));
    line.slope = (line.slope - slope) * othersRise;
    line.offset = (line.offset + slope * sinceEpoch) * othersRise;
    line.held += ramp.peak;
}

void Column::beginDecays(std::span<Ramp> ramps, std::uint64_t number, Micros born) {
    for (const Ramp& ramp : ramps)
        _curves.prefetchDecaying(ramp.slot());
    // What a peak of 1 is worth at the epoch.
    const double weight = _shareAtDecayAge * std::exp2(toSeconds(born + _decayAge - _decayEpoch) / _envelope.decay);
    const double sinceEpoch = toSeconds(born - _rampEpoch);
    for (std::size_t i = 0; i < ramps.size(); ++i) {
        Ramp& ramp = ramps[i];
        if (ramp.phase() == Ramp::Gone)
            continue;
        const Slot slot = ramp.slot();
        Cell& cell = cellOf(slot);
        RampLine& line = _lines[cell.place];
        if (ramp.phase() == Ramp::Rising)
            endOnset(line, ramp, number + i, sinceEpoch);
        line.held = (line.held - ramp.peak) * oneUnlessZero(--line.ramps);
        cell.decaying += std::abs(ramp.peak * weight) < negligible ? 0 : ramp.peak * weight;
        ramp.assign(slot, Ramp::Gone);
        writeLine(slot, line);
        _curves.setDecaying(slot, cell.decaying);
        if (line.ramps == 0)
            giveBackUnlessRefractory(cell);
    }
}

void Column::endOnsets(std::span<Ramp> ramps, std::uint64_t number, Micros born) {
    const double sinceEpoch = toSeconds(born - _rampEpoch);
    for (std::size_t i = 0; i < ramps.size(); ++i) {
        Ramp& ramp = ramps[i];
        if (ramp.phase() != Ramp::Rising)
            continue;
        const Slot slot = ramp.slot();
        RampLine& line = _lines[cellOf(slot).place];
        endOnset(line, ramp, number + i, sinceEpoch);
        ramp.assign(slot, Ramp::Held);
        writeLine(slot, line);
    }
}

/// A new ramp starts from nothing, so its floats can wait for the tick.
void Column::beginOnsets() {
    const std::uint64_t end = _ramps.ramps.end();
    for (std::uint64_t number = std::exchange(_firstUnwritten, end); _curves.hasLines() && number < end;) {
        const std::span<Ramp> run = _ramps.ramps.runFrom(number, std::min(end, number + rampBatch));
        prefetchLinesOf(run);
        for (const Ramp& ramp : run)
            writeLine(ramp.slot(), _lines[cellOf(ramp.slot()).place]);
        number += run.size();
    }
}

} // namespace durative
