#include "core/engine/crowd/singles.h"

#include "core/engine/crowd/memory.h"
#include "core/engine/sim/envelope.h"

#include <utility>

namespace durative {
namespace {

constexpr double shownBits = 20;
constexpr double doubleBits = 52;

Micros fadeEndOf(const Single& single, double bits) {
    const Envelope& own = single.envelope;
    return fadeEnd(own.shape, single.born, own.onset + own.sustain, own.decay, bits);
}

} // namespace

Singles::Singles(const Network::Node& dimension, bool merges)
    : _envelope(dimension.envelope), _range(dimension.max - dimension.min), _merges(merges) {}

void Singles::Link::noteTimes() {
    const double delay = single.envelope.onset + single.envelope.sustain;
    decaysFrom = delay > limits::magnitude ? never : single.born + phaseEnd(delay);
    dimsAt = fadeEndOf(single, shownBits);
}

void Singles::reserve(std::size_t slots) {
    if (!_places.empty())
        growTo(_places, slots, none);
    _slots = slots;
}

std::size_t Singles::bytes() const {
    return bytesOf(_places, _lists, _blocks, _links, _shown);
}

std::uint32_t Singles::headToChange(Slot slot) {
    if (has(slot))
        _lists[_places[slot]].until = 0;
    return headOf(slot);
}

template <class Predicate>
void Singles::eraseIf(Slot slot, Predicate isOver) {
    if (headToChange(slot) == none)
        return;
    for (std::uint32_t* place = &_lists[_places[slot]].head; *place != none;) {
        Link& link = _links[*place];
        if (isOver(link.single))
            link.next = std::exchange(_firstFree, std::exchange(*place, link.next));
        else
            place = &link.next;
    }
}

double Singles::renew(Slot slot, Micros now) {
    if (_envelope.shape == Shape::Steady)
        endSteadyGlide(slot, now);
    double merging = 0;
    if (_merges) {
        eraseIf(slot, [&](const Single& single) {
            if (!single.decaysAt(now))
                return false;
            const double worth = single.worthAt(now);
            merging += std::abs(worth) < negligible ? 0 : worth;
            return true;
        });
    }
    if (const std::uint32_t place = _places[slot]; !expand(place, now)) {
        clear(slot);
        _lists[place] = _lists.back();
        for (std::size_t power = 0; power < Block::powers; ++power)
            termOf(place, power) = termOf(_lists.size() - 1, power);
        _places[_lists[place].slot] = place;
        _places[slot] = none;
        _lists.pop_back();
        _hasAny = !_lists.empty();
    }
    return merging;
}

/// The series follows from the singles and the window alone, so an instance that is restored shows the same bits.
bool Singles::expand(std::size_t place, Micros now) {
    List& list = _lists[place];
    std::array<double, Block::powers> series{};
    const auto keepSeries = [&] {
        for (std::size_t power = 0; power < Block::powers; ++power)
            termOf(place, power) = static_cast<float>(series[power]);
    };
    // In half-lives: how long the series stays within 1e-6. A steep line would lose bits in a longer window.
    const auto spanOf = [](Shape shape) { return shape == Shape::Linear ? 8 : shape == Shape::Gaussian ? 0.55 : 1.4; };
    double seconds = limits::magnitude;
    Micros until = never;
    _shown.clear();
    for (std::uint32_t i = list.head; i != none; i = _links[i].next) {
        const auto& [single, next, decaysFrom, dimsAt] = _links[i];
        if (dimsAt <= now)
            continue;
        _shown.push_back(&_links[i]);
        if (decaysFrom <= now) {
            seconds = std::min(seconds, spanOf(single.envelope.shape) * single.envelope.decay);
            until = std::min(until, dimsAt);
        } else {
            if (isRising(single.envelope, toSeconds(now - single.born)))
                seconds = std::min(seconds, spanOf(Shape::Linear) * single.envelope.onset / 2);
            until = std::min({until, decaysFrom, single.nextCorner(now)});
        }
    }
    if (_shown.empty()) {
        list.until = 0;
        keepSeries();
        list.pace = 0;
        for (std::uint32_t i = list.head; i != none; i = _links[i].next)
            list.until = std::max(list.until, fadeEndOf(_links[i].single, doubleBits));
        return list.until > now;
    }
    const auto window = SeriesWindow::around(now, SeriesWindow::lengthWithin(seconds));
    if (toSeconds(window.length) > seconds) // no window is that short, so they are summed one by one
        return true;

    for (const Link* link : _shown) {
        const Single& single = link->single;
        const Envelope& own = single.envelope;
        if (link->decaysFrom <= now) {
            addDecaySeries(series, window, own.shape, single.born, own.onset + own.sustain, own.decay, single.peak);
            continue;
        }
        series[0] += single.peak;
        if (isRising(own, toSeconds(now - single.born)))
            addDecaySeries(series, window, Shape::Linear, single.born, 0, own.onset / 2, single.from - single.peak);
    }
    list.until = std::min(until, window.end());
    list.windowStart = window.start;
    list.pace = 2 / static_cast<float>(window.length);
    keepSeries();
    return true;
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
    // Those that decay at the dimension's own half-life become one of each sign, and the faint ones go.
    std::array<double, 2> gathered{};
    double positive = 0;
    double negative = 0;
    eraseIf(slot, [&](const Single& single) {
        if (!single.decaysAt(now))
            return false;
        const double worth = single.worthAt(now);
        if (std::abs(worth) < negligible)
            return true;
        (worth > 0 ? positive : negative) += std::abs(worth);
        const bool joins = _envelope.shape == Shape::Exponential && single.envelope.decay == _envelope.decay;
        gathered[worth > 0 ? 0 : 1] += joins ? worth : 0;
        return joins;
    });
    for (const double sum : gathered)
        if (sum != 0)
            insert(slot, {now, sum, {.decay = _envelope.decay}});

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
    growTo(_places, _slots, none);
    if (_places[slot] == none) {
        _blocks.resize(std::max(_blocks.size(), _lists.size() / Block::width + 1));
        _lists.push_back({.slot = slot});
        _places[slot] = static_cast<std::uint32_t>(_lists.size() - 1);
        _hasAny = true;
    }
    if (_firstFree == none) {
        _links.emplace_back();
        _firstFree = static_cast<std::uint32_t>(_links.size() - 1);
    }
    const std::uint32_t taken = std::exchange(_firstFree, _links[_firstFree].next);
    _links[taken] = {single, headToChange(slot)};
    _links[taken].noteTimes();
    _lists[_places[slot]].head = taken;
}

void Singles::release(Slot slot, HoldId hold, Micros now) {
    for (std::uint32_t i = headToChange(slot); i != none; i = _links[i].next) {
        _links[i].single.release(hold, now);
        _links[i].noteTimes();
    }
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
