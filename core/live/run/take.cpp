#include "core/live/run/take.h"
#include "core/base/limits.h"
#include "core/base/utf8.h"
#include "core/engine/text/appraisal.h"
#include "core/model/traits.h"
#include "core/model/turns.h"
#include "core/model/words.h"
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

/// Appends the items from one number to another, which count the forgotten ones too.
template <class Timed, class Wanted>
void copyPart(const std::deque<Timed>& items, std::size_t forgotten, std::size_t from, std::size_t to,
              std::vector<Timed>& out, Wanted wanted) {
    const auto at = [&](std::size_t number) {
        return items.begin() + (std::clamp(number, forgotten, forgotten + items.size()) - forgotten);
    };
    std::copy_if(at(from), at(std::max(from, to)), std::back_inserter(out), wanted);
}

template <class Timed>
void forgetPart(std::deque<Timed>& items, std::size_t& forgotten, std::size_t until) {
    for (; forgotten < until && !items.empty(); ++forgotten)
        items.pop_front();
}

} // namespace

Take::Place Take::placeAfter(Micros time) const {
    const auto count = [time](const auto& items) -> std::size_t {
        return std::ranges::partition_point(items, [time](const auto& item) { return item.at <= time; }) -
               items.begin();
    };
    return {_forgotten.events + count(_events), _forgotten.lines + count(_lines), _forgotten.poses + count(_poses)};
}

Take::Place Take::placeOfActing(Micros time) const {
    const auto count = [time](const auto& items) -> std::size_t {
        return std::ranges::find_if(items, [time](const auto& item) { return item.end() > time; }) - items.begin();
    };
    return {0, _forgotten.lines + count(_lines), _forgotten.poses + count(_poses)};
}

const Event* Take::event(std::size_t number) const {
    return number - _forgotten.events < _events.size() ? &_events[number - _forgotten.events] : nullptr;
}

Micros Take::end() const {
    Micros last = _events.empty() ? 0 : _events.back().at;
    for (const FiredCue& cue : _fired)
        last = std::max(last, cue.until);
    return last;
}

void Take::obey(const Order& order, const Character& character, const Preset* home, Micros at) {
    if (const auto* event = std::get_if<Event>(&order)) {
        Event timed = *event;
        timed.at = at;
        add(timed);
        if (timed.kind == EventKind::Hear)
            acknowledge(timed, character);
    } else if (const auto* preset = std::get_if<PresetOrder>(&order)) {
        setLevels(character, findNamed(character.presets, preset->name), nullptr, preset->over, at);
    } else if (const auto* cue = std::get_if<CueOrder>(&order)) {
        fire(*findNamed(character.scripts, cue->name), at, cue->played);
    } else if (const auto* calming = std::get_if<CalmOrder>(&order)) {
        calm(*calming, character, home, at);
    } else if (const auto* line = std::get_if<SayOrder>(&order)) {
        say(*line, character, home, at);
    } else if (std::holds_alternative<StopOrder>(order)) {
        stopCues(at);
        stopSpeaking(at, true);
    }
}

void Take::calm(const CalmOrder& order, const Character& character, const Preset* home, Micros at) {
    stopCues(at);
    stopSpeaking(at, false);
    for (const auto& [impulse, target] : std::exchange(_held, {}))
        add({.kind = EventKind::Release, .at = at, .name = impulse, .target = target});
    setLevels(character, home, &order, order.over, at);
}

void Take::say(const SayOrder& order, const Character& character, const Preset* home, Micros at) {
    Line line{.text = plainLine(order.text, limits::lineLetters), .language = std::string(likelyLanguage(order.text))};
    line.words = timedWords(line.text, line.rate);
    Script script;
    if (order.isCaring) {
        calm({.over = 0.3, .sparesPeople = true}, character, home, at);
        line.id = caringLineId;
        line.at = microsPerSecond * 7 / 10; // after any reply that was on its way, which it cuts short
        HeldPose& face =
            script.poses.emplace_back(HeldPose{.duration = line.end() + 3 * microsPerSecond, .release = 2});
        face.units.push_back({.actionUnit = 1, .weight = 0.35});
        for (const int unit : {4, 5, 6, 7, 9, 10, 12, 14, 20, 23, 24}) // those of scowls, sneers and smiles
            face.units.push_back({.actionUnit = unit, .weight = 0});
    }
    script.lines.push_back(std::move(line));
    insert(script, at, 0);
}

void Take::acknowledge(const Event& heard, const Character& character) {
    constexpr double leastStirring = 0.3;
    if (const auto recent = firstFrom(_lines, heard.at - microsPerSecond);
        recent != _lines.end() && recent->words.empty())
        return;
    Line look{.language = "en", .spans = {{.function = SignalFunction::Emphasis, .intensity = 0.8}}};
    // It does not agree with an insult.
    if (appraise(heard.name, character.mind.text, character.impulses).intensity < leastStirring)
        look.spans.push_back({.function = SignalFunction::Agreement, .intensity = 0.7});
    insert({.lines = {std::move(look)}}, heard.at + microsPerSecond / 8, 0);
}

void Take::adopt(const Script& recorded) {
    for (Event event : recorded.events) {
        event.origin = {};
        add(std::move(event));
    }
    insert({.lines = recorded.lines, .poses = recorded.poses}, 0, 0);
    for (const Mark& marked : recorded.marks)
        mark(marked.at);
}

void Take::slide(Event set, Micros at) {
    constexpr Micros leastSpacing = 200'000;
    const auto next = std::ranges::upper_bound(_events, at, {}, &Event::at);
    if (Event* last = next == _events.begin() ? nullptr : &*(next - 1);
        last && last->kind == EventKind::Set && last->name == set.name && last->target == set.target &&
        last->cause.empty() && last->over == 0 && at - last->at < leastSpacing)
        last->value = set.value;
    else
        add({.kind = EventKind::Set,
             .at = at,
             .name = std::move(set.name),
             .value = set.value,
             .target = std::move(set.target)});
}

void Take::addTo(Script& script, const Character& character, Place from, Place to) const {
    const auto any = [](const auto&) { return true; };
    copyPart(_events, _forgotten.events, from.events, to.events, script.events,
             [&](const Event& event) { return suits(event, character); });
    copyPart(_lines, _forgotten.lines, from.lines, to.lines, script.lines, any);
    copyPart(_poses, _forgotten.poses, from.poses, to.poses, script.poses, any);
}

Script Take::script(const Character& character) const {
    Script all{.marks = _marks};
    addTo(all, character, {}, placeAfter(never));
    return all;
}

void Take::forgetBefore(Place place) {
    forgetPart(_events, _forgotten.events, place.events);
    forgetPart(_lines, _forgotten.lines, place.lines);
    forgetPart(_poses, _forgotten.poses, place.poses);
}

void Take::add(Event event) {
    makeRoom(1);
    if (event.held)
        _held.emplace(event.name, event.target);
    else if (event.kind == EventKind::Release)
        _held.erase({event.name, event.target});
    insertInOrder(_events, std::move(event));
}

void Take::makeRoom(std::size_t count) const {
    if (size() + count > limits::events)
        throw std::length_error(fmt::format("the take has reached the limit of {} events", limits::events));
}

/// The copies are no elements of the document, so they lose their origins.
Micros Take::insert(const Script& script, Micros at, Micros first) {
    makeRoom(script.events.size() + script.lines.size() + script.poses.size());
    ++_cueChanges;
    Micros until = at;
    const auto plays = [&](Micros time) { return time >= first && script.reaches(time); };
    const std::ptrdiff_t firstLater = firstFrom(_events, at + 1) - _events.cbegin();
    const std::ptrdiff_t firstNew = std::ssize(_events);
    for (Event event : script.events) {
        if (!plays(event.at))
            continue;
        if (event.held)
            _held.emplace(event.name, event.target);
        event.at += at;
        event.origin = {};
        event.line = 0;
        event.wordAt = 0;

        until = std::max(until, event.at + toMicros(event.over));
        _events.push_back(std::move(event));
    }
    // In one pass, since a button that is pressed again and again leaves many events yet to come.
    std::ranges::stable_sort(_events.begin() + firstNew, _events.end(), {}, &Event::at);
    std::ranges::inplace_merge(_events.begin() + firstLater, _events.begin() + firstNew, _events.end(), {}, &Event::at);
    for (Line line : script.lines) {
        if (!plays(line.at))
            continue;
        line.at += at;
        line.origin = {};
        for (SignalSpan& span : line.spans)
            span.origin = {};
        until = std::max(until, line.end());
        insertInOrder(_lines, std::move(line));
    }
    for (HeldPose pose : script.poses) {
        if (!plays(pose.at))
            continue;
        pose.at += at;
        pose.origin = {};
        until = std::max(until, pose.end());
        insertInOrder(_poses, std::move(pose));
    }
    return until;
}

void Take::fire(const Script& script, Micros at, Micros played) {
    const Micros until = insert(script, at - played, played == 0 ? 0 : played + 1);
    std::erase_if(_fired, [&](const FiredCue& earlier) { return earlier.script == script.name; });
    _fired.push_back({script.name, at - played, until});
}

void Take::stopSpeaking(Micros at, bool evenCaring) {
    const auto next = std::make_reverse_iterator(firstFrom(_lines, at + 1));
    const auto last = std::find_if(next, _lines.crend(),
                                   [](const Line& line) { return !line.words.empty() || line.id == stoppingLineId; });
    if (last != _lines.crend() && last->end() > at && (evenCaring || last->id != caringLineId))
        insert({.lines = {{.language = "en", .id = std::string(stoppingLineId)}}}, at, 0);
}

/// A pose is let go.
void Take::stopCues(Micros at) {
    if (std::ranges::none_of(_fired, [at](const FiredCue& cue) { return cue.from <= at && at < cue.until; }))
        return;
    ++_cueChanges;
    _events.erase(firstFrom(_events, at + 1), _events.cend());
    _lines.erase(firstFrom(_lines, at + 1), _lines.cend());
    _poses.erase(firstFrom(_poses, at + 1), _poses.cend());
    for (HeldPose& pose : _poses)
        pose.duration = std::min(pose.duration, at - pose.at);
    for (FiredCue& cue : _fired)
        cue.until = std::min(cue.until, at);
}

/// A calm sets every dimension. A preset sets those that it names, and returns the other moods to rest.
void Take::setLevels(const Character& character, const Preset* preset, const CalmOrder* calming, double over,
                     Micros at) {
    std::vector<Event> sets;
    const auto set = [&](const std::string& dimension, double level, const std::string& target) {
        sets.push_back({.kind = EventKind::Set,
                        .at = at,
                        .name = dimension,
                        .value = level,
                        .cause = calming ? "calm" : preset->name,
                        .target = target,
                        .over = over});
    };
    for (const Dimension& dimension : dimensionsWithTraits(character)) {
        if (calming && calming->sparesPeople && dimension.isDirected && dimension.kind == Kind::Mood)
            continue;
        const std::size_t first = sets.size();
        if (calming || dimension.kind == Kind::Mood) {
            set(dimension.name, dimension.rest, {});
            for (const Person& person : character.people)
                for (const PersonalRest& rest : person.rests)
                    if (rest.dimension == dimension.name)
                        set(dimension.name, rest.level, person.name);
        }
        for (const Event& named : preset ? std::span(preset->sets) : std::span<const Event>()) {
            if (named.name != dimension.name)
                continue;
            if (named.target.empty())
                sets.resize(first);
            set(dimension.name, named.value, named.target);
        }
    }
    makeRoom(sets.size());
    for (Event& one : sets)
        add(std::move(one));
}

} // namespace durative
