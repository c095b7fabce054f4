#include "core/engine/crowd/singles.h"

#include "core/engine/crowd/memory.h"
#include "core/engine/sim/envelope.h"

#include <utility>

namespace durative {
Singles::Singles(const Network::Node& dimension, bool merges)
    : _envelope(dimension.envelope), _range(dimension.max - dimension.min), _merges(merges) {}

void Singles::reserve(std::size_t slots) {
    if (!_heads.empty())
        growTo(_heads, slots, none);
    _slots = slots;
}

std::size_t Singles::bytes() const {
    return bytesOf(_heads, _links);
}

template <class Predicate>
void Singles::eraseIf(Slot slot, Predicate isOver) {
    if (_count == 0)
        return;
    for (std::uint32_t* place = &_heads[slot]; *place != none;) {
        Link& link = _links[*place];
        if (isOver(link.single)) {
            link.next = std::exchange(_firstFree, std::exchange(*place, link.next));
            --_count;
        } else {
            place = &link.next;
        }
    }
}

Singles::Settled Singles::settle(Slot slot, Micros now) {
    if (_envelope.shape == Shape::Steady)
        endSteadyGlide(slot, now);
    Settled settled;
    eraseIf(slot, [&](const Single& single) {
        const double worth = single.worthAt(now);
        const bool isFaint = std::abs(worth) < negligible;
        if ((!_merges && !isFaint) || !single.decaysAt(now)) {
            settled.sum += worth;
            return false;
        }
        settled.merging += isFaint ? 0 : worth;
        return true;
    });
    return settled;
}

double Singles::sum(Slot slot, Micros now) const {
    double total = 0;
    for (std::uint32_t i = headOf(slot); i != none; i = _links[i].next)
        total += _links[i].single.worthAt(now);
    return total;
}

double Singles::due(Slot slot, Micros now, double secondsLater) const {
    double total = 0;
    for (std::uint32_t i = headOf(slot); i != none; i = _links[i].next) {
        const Single& single = _links[i].single;
        total += single.peak * dueShare(single.envelope, toSeconds(now - single.born) + secondsLater);
    }
    return total;
}

void Singles::cancel(Slot slot, Micros now, double most) {
    if (_envelope.shape == Shape::Exponential)
        gather(slot, now);
    double positive = 0;
    double negative = 0;
    for (std::uint32_t i = headOf(slot); i != none; i = _links[i].next)
        if (const Single& single = _links[i].single; single.decaysAt(now))
            (single.peak > 0 ? positive : negative) += std::abs(single.worthAt(now));
    const double cancelled = std::min({positive, negative, most});
    if (cancelled <= 0)
        return;
    for (std::uint32_t i = headOf(slot); i != none; i = _links[i].next)
        if (Single& single = _links[i].single; single.decaysAt(now))
            single.peak *= 1 - cancelled / (single.peak > 0 ? positive : negative);
}

void Singles::add(Slot slot, Micros now, double peak, const Envelope& envelope) {
    if (_envelope.shape == Shape::Steady)
        addSteady(slot, now, peak);
    else
        insert(slot, {now, peak, envelope});
}

void Singles::insert(Slot slot, const Single& single) {
    growTo(_heads, _slots, none);
    if (_firstFree == none) {
        _links.emplace_back();
        _firstFree = static_cast<std::uint32_t>(_links.size() - 1);
    }
    const std::uint32_t taken = std::exchange(_firstFree, _links[_firstFree].next);
    _links[taken] = {single, std::exchange(_heads[slot], taken)};
    ++_count;
}

void Singles::release(Slot slot, HoldId hold, Micros now) {
    for (std::uint32_t i = headOf(slot); i != none; i = _links[i].next)
        _links[i].single.release(hold, now);
}

void Singles::clear(Slot slot) {
    eraseIf(slot, [](const Single&) { return true; });
}

std::vector<Single> Singles::of(Slot slot) const {
    std::vector<Single> singles;
    for (std::uint32_t i = headOf(slot); i != none; i = _links[i].next)
        singles.push_back(_links[i].single);
    std::reverse(singles.begin(), singles.end());
    return singles;
}

/// Those that decay at the dimension's own half-life become one of each sign.
void Singles::gather(Slot slot, Micros now) {
    double positive = 0;
    double negative = 0;
    eraseIf(slot, [&](const Single& single) {
        const bool joins = single.envelope.decay == _envelope.decay && single.decaysAt(now);
        if (joins)
            (single.peak > 0 ? positive : negative) += single.worthAt(now);
        return joins;
    });
    for (const double sum : {positive, negative})
        if (sum != 0)
            insert(slot, {now, sum, {.decay = _envelope.decay}});
}

void Singles::addSteady(Slot slot, Micros time, double peak) {
    eraseIf(slot, [&](const Single& single) {
        const bool isSum = single.envelope.shape == Shape::Linear;
        peak += isSum ? single.worthAt(time) : 0;
        return isSum;
    });
    const double decay = std::max(_envelope.decay * std::abs(peak) / _range, std::numeric_limits<double>::min());
    insert(slot, {time, peak, {.decay = decay, .shape = Shape::Linear}});
}

void Singles::endSteadyGlide(Slot slot, Micros now) {
    std::optional<Single> ended;
    eraseIf(slot, [&](const Single& single) {
        const bool isOver = single.envelope.shape == Shape::Steady && single.decaysAt(now);
        if (isOver)
            ended = single;
        return isOver;
    });
    if (ended)
        addSteady(slot, std::min(ended->born + phaseEnd(ended->envelope.onset), now), ended->peak);
}

} // namespace durative
