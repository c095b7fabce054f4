#include "core/live/run/take.h"
#include "core/base/limits.h"
#include <fmt/format.h>
#include <stdexcept>

namespace durative {
namespace {

template <class Timed>
auto firstFrom(const std::deque<Timed>& items, Micros time) {
    return std::ranges::lower_bound(items, time, {}, &Timed::at);
}

template <class Timed>
void insertInOrder(std::deque<Timed>& items, Timed item) {
    const auto place = std::ranges::upper_bound(items, item.at, {}, &Timed::at);
    items.insert(place, std::move(item));
}

bool suits(const Event& event, const Character& character) {
    switch (event.kind) {
    case EventKind::Impulse:
        return findNamed(character.impulses, event.name) != nullptr;
    case EventKind::Set: {
        const Dimension* dimension = findNamed(character.dimensions, event.name);
        return dimension && event.value >= dimension->min && event.value <= dimension->max;
    }
    case EventKind::GoalLikelihood:
    case EventKind::GoalOutcome: {
        const Goal* goal = findNamed(character.mind.goals.goals, event.name);
        return goal && goal->fact.empty();
    }
    case EventKind::StepProbability:
    case EventKind::StepOutcome:
        return findNamed(character.mind.plan.steps, event.name) != nullptr;
    case EventKind::Fact:
        return findNamed(character.mind.plan.facts, event.name) != nullptr;
    default:
        return true;
    }
}

} // namespace

std::size_t Take::countBefore(Micros time) const {
    return (firstFrom(_events, time) - _events.begin()) + (firstFrom(_lines, time) - _lines.begin()) +
           (firstFrom(_poses, time) - _poses.begin());
}

Micros Take::end() const {
    Micros last = _events.empty() ? 0 : _events.back().at;
    for (const FiredCue& cue : _fired)
        last = std::max(last, cue.until);
    return last;
}

void Take::obey(const Order& order, const Character& character, const Preset* home, Micros at) {
    switch (order.verb) {
    case Order::Verb::Impulse:
        return add({.at = at, .name = order.name, .value = order.value});
    case Order::Verb::Set:
        return add({.kind = EventKind::Set, .at = at, .name = order.name, .value = order.value, .over = order.over});
    case Order::Verb::Preset:
        return setLevels(order, character, findNamed(character.presets, order.name), at);
    case Order::Verb::Cue:
        return fire(*findNamed(character.scripts, order.name), at);
    case Order::Verb::Calm:
        stopCues(at);
        return setLevels(order, character, home, at);
    case Order::Verb::Text:
        return add({.kind = EventKind::Hear, .at = at, .name = order.name});
    }
}

void Take::slide(const std::string& dimension, double level, Micros at) {
    constexpr Micros leastSpacing = 200'000;
    const auto next = std::ranges::upper_bound(_events, at, {}, &Event::at);
    if (Event* last = next == _events.begin() ? nullptr : &*(next - 1);
        last && last->kind == EventKind::Set && last->name == dimension && last->cause.empty() && last->over == 0 &&
        at - last->at < leastSpacing)
        last->value = level;
    else
        add({.kind = EventKind::Set, .at = at, .name = dimension, .value = level});
}

void Take::addTo(Script& script, const Character& character, Micros from, Micros to) const {
    std::copy_if(firstFrom(_events, from), firstFrom(_events, to), std::back_inserter(script.events),
                 [&](const Event& event) { return suits(event, character); });
    script.lines.insert(script.lines.end(), firstFrom(_lines, from), firstFrom(_lines, to));
    script.poses.insert(script.poses.end(), firstFrom(_poses, from), firstFrom(_poses, to));
    std::ranges::copy_if(_marks, std::back_inserter(script.marks),
                         [&](const Mark& mark) { return mark.at >= from && mark.at < to; });
}

void Take::forgetBefore(Micros time) {
    _events.erase(_events.cbegin(), firstFrom(_events, time));
    _lines.erase(_lines.cbegin(), firstFrom(_lines, time));
    _poses.erase(_poses.cbegin(), firstFrom(_poses, time));
}

void Take::add(Event event) {
    makeRoom(1);
    insertInOrder(_events, std::move(event));
}

void Take::makeRoom(std::size_t count) const {
    if (size() + count > limits::events)
        throw std::length_error(fmt::format("the take has reached the limit of {} events", limits::events));
}

/// The copies are no elements of the document, so they lose their origins.
void Take::fire(const Script& script, Micros at) {
    makeRoom(script.events.size() + script.lines.size() + script.poses.size());
    FiredCue fired{script.name, at, at};
    for (Event event : script.events) {
        if (!script.reaches(event.at))
            continue;
        event.at += at;
        event.origin = {};
        event.line = 0;
        event.wordAt = 0;

        fired.until = std::max(fired.until, event.at + toMicros(event.over));
        insertInOrder(_events, std::move(event));
    }
    for (Line line : script.lines) {
        if (!script.reaches(line.at))
            continue;
        line.at += at;
        line.origin = {};
        for (SignalSpan& span : line.spans)
            span.origin = {};
        fired.until = std::max(fired.until, line.end());
        insertInOrder(_lines, std::move(line));
    }
    for (HeldPose pose : script.poses) {
        if (!script.reaches(pose.at))
            continue;
        pose.at += at;
        pose.origin = {};
        fired.until = std::max(fired.until, pose.end());
        insertInOrder(_poses, std::move(pose));
    }
    std::erase_if(_fired, [&](const FiredCue& earlier) { return earlier.script == script.name; });
    _fired.push_back(std::move(fired));
}

/// A line that is being spoken is finished, and a pose is let go.
void Take::stopCues(Micros at) {
    if (std::ranges::none_of(_fired, [at](const FiredCue& cue) { return cue.from <= at && at < cue.until; }))
        return;
    _events.erase(firstFrom(_events, at + 1), _events.cend());
    _lines.erase(firstFrom(_lines, at), _lines.cend());
    _poses.erase(firstFrom(_poses, at), _poses.cend());
    for (HeldPose& pose : _poses)
        pose.duration = std::min(pose.duration, at - pose.at);
    for (FiredCue& cue : _fired)
        cue.until = std::min(cue.until, at);
}

/// A calm sets every dimension. A preset sets those that it names, and returns the other moods to rest.
void Take::setLevels(const Order& order, const Character& character, const Preset* preset, Micros at) {
    const bool calms = order.verb == Order::Verb::Calm;
    makeRoom(character.dimensions.size());
    for (const Dimension& dimension : character.dimensions) {
        const Event* named = preset ? findNamed(preset->sets, dimension.name) : nullptr;
        if (named || calms || dimension.kind == Kind::Mood)
            add({.kind = EventKind::Set,
                 .at = at,
                 .name = dimension.name,
                 .value = named ? named->value : dimension.rest,
                 .cause = calms ? "calm" : order.name,
                 .over = order.over});
    }
}

} // namespace durative
