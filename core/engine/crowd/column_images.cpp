// Copying one slot out of a column and into one.

#include "core/engine/crowd/column.h"

#include "core/base/limits.h"
#include "core/engine/sim/envelope.h"

#include <functional>

namespace durative {

CellImage Column::imageOf(Slot slot) const {
    const Cell& cell = cellOf(slot);
    const RampLine& line = _lines[cell.place];
    CellImage image{.rest = rest(slot),
                    .decaying = cell.decaying,
                    .held = line.held,
                    .offset = line.offset,
                    .slope = line.slope,
                    .refractoryEnd = std::max<Micros>(0, _lines.refractoryEnd(cell.place) - _now),
                    .decayEpoch = _merges ? _decayEpoch - _now : 0,
                    .rampEpoch = _rampEpoch - _now,
                    .ramps = std::vector<RampQueue::Entry>(line.ramps),
                    .singles = _singles.of(slot)};
    std::uint32_t number = line.newestRamp;
    for (auto ramp = image.ramps.rbegin(); ramp != image.ramps.rend(); ++ramp, number = _ramps.ramps[number].previous)
        *ramp = {.born = _ramps.birthOf(number) - _now, .peak = _ramps.ramps[number].peak};
    for (Single& single : image.singles)
        single.born -= _now;
    return image;
}

double CellImage::sum(const Network::Node& node) const {
    double sum = rest + held + offset + slope * toSeconds(-rampEpoch) +
                 decaying * halved(toSeconds(-decayEpoch), node.envelope.decay);
    for (const Single& single : singles)
        sum += single.worthAt(0);
    return sum;
}

std::vector<Single> CellImage::apart(const Network::Node& node) const {
    std::vector<Single> all = singles;
    for (const RampQueue::Entry& ramp : ramps)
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
    const auto isSoundRamp = [&](const RampQueue::Entry& ramp) {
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
    return (rises || (slope == 0 && offset == 0)) && (!ramps.empty() || held == 0) &&
           isPast(decayEpoch, Column::periodOf(merges ? Column::mostHalfLives * own.decay : limits::magnitude)) &&
           isPast(rampEpoch, Column::periodOf(merges && phaseEnd(own.onset) > 0 ? Column::mostOnsets * own.onset
                                                                                : limits::magnitude)) &&
           refractoryEnd >= 0 && isModest(rest) && isModest(held) && isModest(offset) && isModest(slope) &&
           isModest(decaying * halved(toSeconds(-decayEpoch), own.decay)) && std::ranges::all_of(ramps, isSoundRamp) &&
           std::ranges::is_sorted(ramps, {}, &RampQueue::Entry::born) && std::ranges::all_of(singles, isSoundSingle);
}

void Column::adopt(Slot slot, double rest, Micros refractoryLeft, const Remains& remains) {
    adopt(slot, {.rest = rest, .refractoryEnd = refractoryLeft, .singles = remains.undecayed});
    add(slot, remains.fading, {.decay = _envelope.decay, .shape = _envelope.shape});
    noteJump(slot);
}

void Column::adopt(Slot slot, const CellImage& image) {
    setRefractoryEnd(slot, _now + std::min(image.refractoryEnd, _refractory));
    clear(slot);
    storeRest(slot, limited(image.rest));
    Cell& cell = cellOf(slot);
    if (_merges)
        cell.decaying = image.decaying * std::exp2(toSeconds(_now + image.decayEpoch - _decayEpoch) / _envelope.decay);
    if (!image.ramps.empty())
        lineFor(slot, cell) = {image.held, image.offset + image.slope * toSeconds(_rampEpoch - _now - image.rampEpoch),
                               image.slope};
    const auto expect = [this](std::vector<LateCorner>& late, Micros time) {
        late.push_back({time, _ramps.ramps.end() - 1});
        std::push_heap(late.begin(), late.end(), std::greater());
    };
    for (const auto& [born, peak] : image.ramps) {
        link(slot, _lines[cell.place], _now + born, peak, -born < _onsetAge ? Ramp::Rising : Ramp::Held);
        if (-born < _onsetAge && _onsetAge < _decayAge)
            expect(_lateOnsetEnds, _now + born + _onsetAge);
        expect(_lateDecays, _now + born + _decayAge);
    }
    for (Single single : image.singles) {
        single.born += _now;
        _singles.insert(slot, single);
    }
    noteJump(slot);
}

} // namespace durative
