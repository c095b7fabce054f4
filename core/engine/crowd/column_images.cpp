// Copying one slot out of a column and into one.

#include "core/engine/crowd/column.h"

#include "core/base/limits.h"
#include "core/engine/sim/envelope.h"

#include <functional>

namespace durative {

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
    const bool rises = !image.ramps.empty() && isPast(image.ramps.back().born, _onsetAge);
    return (rises || (cell.slope == 0 && cell.offset == 0)) && (!image.ramps.empty() || cell.held == 0) &&
           isPast(image.decayEpoch, periodOf(_merges ? mostHalfLives * _envelope.decay : limits::magnitude)) &&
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
