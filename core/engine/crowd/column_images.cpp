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

double CellImage::sum(const Network::Node& node) const {
    double sum = cell.rest + cell.held + cell.offset + cell.slope * toSeconds(-rampEpoch) +
                 cell.decaying * halved(toSeconds(-decayEpoch), node.envelope.decay);
    for (const Single& single : singles)
        sum += single.worthAt(0);
    return sum;
}

std::vector<Single> CellImage::apart(const Network::Node& node) const {
    std::vector<Single> all = singles;
    for (const Ramp& ramp : ramps)
        all.push_back({ramp.born, ramp.peak, node.envelope});
    return all;
}

std::vector<Single> CellImage::undecayed(const Network::Node& node) const {
    std::vector<Single> all = apart(node);
    std::erase_if(all, [](const Single& single) { return single.decaysAt(0); });
    return all;
}

bool CellImage::isSound(const Network::Node& node, bool merges) const {
    const Envelope& own = node.envelope;
    const auto isPast = [](Micros time, Micros within) { return time <= 0 && time > -within; };
    const auto isModest = [](double value) { return std::abs(value) <= limits::magnitude * limits::magnitude; };
    const auto isSoundRamp = [&](const Ramp& ramp) {
        return merges && isPast(ramp.born, phaseEnd(own.onset + own.sustain)) && isModest(ramp.peak);
    };
    const auto isSoundSingle = [&](const Single& single) {
        const Envelope& envelope = single.envelope;
        const bool isSteady = own.shape == Shape::Steady;
        return isPast(single.born, Crowd::latestTime) && isModest(single.peak) && isModest(single.from) &&
               envelope.onset >= 0 && envelope.sustain >= 0 && single.ownSustain >= 0 && envelope.decay > 0 &&
               (envelope.shape == own.shape || (isSteady && envelope.shape == Shape::Linear)) &&
               (!isSteady || envelope.onset <= limits::magnitude);
    };
    const bool rises = !ramps.empty() && isPast(ramps.back().born, phaseEnd(own.onset));
    return (rises || (cell.slope == 0 && cell.offset == 0)) && (!ramps.empty() || cell.held == 0) &&
           isPast(decayEpoch, Column::periodOf(merges ? Column::mostHalfLives * own.decay : limits::magnitude)) &&
           isPast(rampEpoch, Column::periodOf(merges && phaseEnd(own.onset) > 0 ? Column::mostOnsets * own.onset
                                                                                : limits::magnitude)) &&
           cell.refractoryEnd >= 0 && isModest(cell.rest) && isModest(cell.held) && isModest(cell.offset) &&
           isModest(cell.slope) && isModest(cell.decaying * halved(toSeconds(-decayEpoch), own.decay)) &&
           std::ranges::all_of(ramps, isSoundRamp) && std::ranges::is_sorted(ramps, {}, &Ramp::born) &&
           std::ranges::all_of(singles, isSoundSingle);
}

void Column::adopt(Slot slot, double rest, Micros refractoryLeft, const Remains& remains) {
    adopt(slot, {.cell = {.rest = rest, .refractoryEnd = refractoryLeft}, .singles = remains.undecayed});
    add(slot, remains.fading, {.decay = _envelope.decay, .shape = _envelope.shape});
    show(slot);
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
