#include "core/engine/mind/mind.h"

#include "core/model/events.h"

#include <fmt/format.h>

#include <stdexcept>

namespace durative {
namespace {

template <class Section>
const Section* pointerTo(const std::optional<Section>& section) {
    return section ? &*section : nullptr;
}

/// Gives a time and a source to all that is appended during its lifetime.
class Stamp {
public:
    Stamp(Happenings& out, Micros at, std::int32_t source)
        : _out(out), _at(at), _source(source), _events(out.events.size()), _notes(out.notes.size()),
          _heard(out.heard.size()) {}
    Stamp(const Stamp&) = delete;
    Stamp& operator=(const Stamp&) = delete;

    ~Stamp() {
        for (LivedEvent& lived : std::span(_out.events).subspan(_events))
            lived.derivation.source = _source;
        for (HeardLine& line : std::span(_out.heard).subspan(_heard))
            line.source = _source;
        for (Note& note : std::span(_out.notes).subspan(_notes)) {
            note.at = _at;
            note.source = _source;
        }
    }

private:
    Happenings& _out;
    Micros _at;
    std::int32_t _source;
    std::size_t _events;
    std::size_t _notes;
    std::size_t _heard;
};

} // namespace

Mind::Mind(std::shared_ptr<const Makeup> makeup)
    : _makeup(std::move(makeup)), _state(_makeup->network), _planner(faculties()),
      _attention(pointerTo(faculties().focus), _state.network()), _pursuit(faculties().drives.drives, _state.network()),
      _recollection(pointerTo(faculties().memory), _state.network()),
      _stances(pointerTo(faculties().memory), _state.network()) {
    for (const Goal& goal : faculties().goals.goals)
        _likelihoods.push_back(goal.fact.empty() ? goal.likelihood : _planner.likelihoodOf(goal));
}

Mind::Mind(const Character& character, std::shared_ptr<const Network> network, const Preset* preset, Memories memories)
    : Mind(makeupOf(character, std::move(network))) {
    remember(std::move(memories));
    for (const Trigger& set : schedule(_state.network(), {}, preset, 0))
        _state.apply(set);
}

void Mind::advanceTo(Micros time, Happenings& out) {
    while (stepTowards(time, out)) {
    }
}

bool Mind::stepTowards(Micros time, Happenings& out) {
    if (!_hasBegun) {
        const Stamp stamp(out, now(), Derivation::noSource);
        begin(out);
        settle(out);
        return true;
    }
    if (time <= now())
        return false;
    const bool hasTripped =
        advanceUntilTripped(_state, tripwires(), std::min({time, _pursuit.nextImpulseTime(), _replyTime}));

    const Stamp stamp(out, now(), Derivation::noSource);
    if (hasTripped)
        settle(out);
    if (_pursuit.nextImpulseTime() == now()) {
        const LivedEvent due = _pursuit.takeImpulse();
        apply(due, out);
        _recollection.learn(due.event, out.notes);
        settle(out);
    }
    if (_replyTime == now())
        reply(out);
    return true;
}

std::span<const Tripwire> Mind::tripwires() {
    _tripwires.clear();
    _attention.addTripwires(_tripwires);
    _pursuit.addTripwires(_tripwires);
    _stances.addTripwires(_tripwires);
    return _tripwires;
}

bool Mind::lookAhead(Micros time) {
    constexpr Micros farthest = 10 * microsPerSecond;
    const Micros horizon = std::min({now() + farthest, _pursuit.nextImpulseTime(), _replyTime});
    if (!_hasBegun || time >= horizon)
        return false;
    _quietUntil = _state.nextChange(horizon);
    if (time < _quietUntil)
        _quietUntil = firstTrip(_state, tripwires(), now(), _quietUntil - 1).value_or(_quietUntil);
    return time < _quietUntil;
}

void Mind::perceive(const Event& event, Happenings& out, std::int32_t source) {
    if (const std::string objection = objectionTo(event, _makeup->character); !objection.empty())
        throw std::invalid_argument(objection);
    advanceTo(event.at, out);
    const Stamp stamp(out, now(), source);
    Event current = event;
    current.at = now();
    const std::size_t first = out.events.size();
    takeIn(current, out);
    // One label is enough for the timeline and the captions.
    const auto made = std::span(out.events).subspan(first);
    const auto impulse =
        std::ranges::find(made, EventKind::Impulse, [](const LivedEvent& one) { return one.event.kind; });
    if (impulse != made.end() && impulse->event.label.empty())
        impulse->event.label = event.label;
    _recollection.learn(current, out.notes);
    settle(out);
}

void Mind::applyPreset(const Trigger& set, Happenings& out) {
    advanceTo(now(), out);
    const Stamp stamp(out, now(), Derivation::noSource);
    _state.apply(set);
    settle(out);
}

void Mind::setRest(std::size_t dimension, double rest, Happenings& out) {
    advanceTo(now(), out);
    const Stamp stamp(out, now(), Derivation::noSource);
    _state.setRest(dimension, rest);
    settle(out);
}

void Mind::continueFrom(const Mind& earlier) {
    _state.continueFrom(earlier._state);
    takeOver(earlier);
}

void Mind::continueFrom(const State& earlier) {
    _state.continueFrom(earlier);
    takeOver(Mind(*this));
}

void Mind::takeOver(const Mind& earlier) {
    const FormerNames& names = _state.network().formerNames;
    _hasBegun = true;
    _planner.continueFrom(earlier._planner, names);
    _attention.continueFrom(earlier._attention);
    _pursuit.continueFrom(earlier._pursuit, names, now());
    _recollection.continueFrom(earlier._recollection, names);
    _stances.continueFrom(earlier._stances, names);
    _replier = earlier._replier;

    Happenings unheeded;
    _planner.repair(unheeded.notes);
    const std::vector<Goal>& goals = faculties().goals.goals;
    const std::vector<Goal>& oldGoals = earlier.faculties().goals.goals;
    for (std::size_t was = 0; was < oldGoals.size(); ++was)
        if (const Goal* goal = findNamed(goals, names.present("goal", oldGoals[was].name));
            goal && earlier._likelihoods[was] != oldGoals[was].likelihood)
            _likelihoods[goal - goals.data()] = earlier._likelihoods[was];
    for (std::size_t i = 0; i < goals.size(); ++i)
        if (!goals[i].fact.empty())
            _likelihoods[i] = _planner.likelihoodOf(goals[i]);
    settle(unheeded);
}

std::size_t Mind::size() const {
    return _state.stimulusCount() + _replier.size() + _recollection.cases().size() + _recollection.preferences().size();
}

double Mind::groupLevel(std::size_t group, std::string_view target) const {
    const Network& network = _state.network();
    return target.empty() ? _state.level(network.dimensions.size() + group)
                          : _state.feelings().levelOf({network.groups[group], target, _state}, now());
}

std::string Mind::stanceTowards(std::string_view object) const {
    for (Stance& stance : stances())
        if (stance.object == object)
            return std::move(stance.name);
    return {};
}

void Mind::settle(Happenings& out) {
    _quietUntil = 0;
    _attention.update(_state, out.notes);
    _pursuit.update(_state, out.notes);
    _stances.update(_state, present(), out.notes);
}

void Mind::takeIn(Event& event, Happenings& out) {
    switch (event.kind) {
    case EventKind::Impulse:
    case EventKind::Set:
    case EventKind::Release:
        return admit({event}, out);
    case EventKind::Hear:
        return hear(event, out);
    case EventKind::GoalLikelihood:
    case EventKind::GoalOutcome: {
        const std::size_t goal = findNamed(faculties().goals.goals, event.name) - faculties().goals.goals.data();
        return takeNews(goal, {_likelihoods[goal], event.value, event.target, event.value}, event, out);
    }
    case EventKind::StepProbability:
    case EventKind::StepOutcome:
    case EventKind::Fact:
        return reviewPlan(event, out);
    case EventKind::Present: {
        std::vector<LivedEvent> recalled = _recollection.meet(objectsIn(event.name), out.notes);
        _stances.keepTo(present());
        for (LivedEvent& lived : recalled) {
            lived.event.origin = event.origin;
            apply(std::move(lived), out);
        }
        return;
    }
    case EventKind::Interrupt:
        return _pursuit.interrupt(_state, out.notes);
    case EventKind::Forget:
        return _recollection.forget(event.name, out.notes);
    }
}

void Mind::hear(const Event& event, Happenings& out) {
    const Appraisal appraisal = appraise(event.name, faculties().text, _makeup->character.impulses);
    std::vector<std::string> counted;
    for (const CountedWords& words : appraisal.words)
        if (words.weight > 0)
            counted.push_back(inQuotes(std::string_view(event.name).substr(words.begin, words.end - words.begin)));
    const std::string reading = appraisal.emotion
                                    ? std::string(textEmotionNames.at(static_cast<int>(*appraisal.emotion)))
                                : appraisal.impulse.empty() ? "neutral"
                                                            : appraisal.impulse;
    std::string words = "the line reads as " + reading;
    if (!counted.empty())
        words += fmt::format(", from {}{}", appraisal.byPhrase ? "the author's " : "", fmt::join(counted, ", "));
    if (appraisal.emotion && appraisal.impulse.empty())
        words += "; the character has no impulse for that";
    out.notes.push_back({NoteKind::Heard, event.name, appraisal.impulse, appraisal.intensity, words});
    out.heard.push_back({.at = now(), .text = event.name, .appraisal = appraisal});
    if (!appraisal.impulse.empty())
        admit({{.name = appraisal.impulse,
                .value = appraisal.intensity,
                .label = event.name,
                .cause = event.cause,
                .target = event.target,
                .origin = event.origin},
               {.faculty = Faculty::Text, .reason = words}},
              out);
    // A faint reading is often wrong, so an answer that does not rest on it is safer.
    constexpr double leastSure = 0.2;
    const bool isDoubtful = !appraisal.byPhrase && appraisal.intensity < leastSure &&
                            mayBeAnswered({{}, event.name}, _makeup->character.replies);
    prompt({isDoubtful ? std::string() : appraisal.impulse, event.name}, event.target);
}

void Mind::admit(LivedEvent lived, Happenings& out) {
    const Event& event = lived.event;
    const bool isOwn = event.kind != EventKind::Impulse || event.line != 0;
    if (isOwn || event.value >= _attention.leastNoticed() - tolerance) {
        if (!isOwn && event.value > 0 &&
            !(event.held && _state.habits().repeats(toTrigger(_state.network(), event), _state.network())))
            prompt({event.name}, event.target);
        return apply(std::move(lived), out);
    }
    out.notes.push_back(
        {NoteKind::Ignored, event.name, event.target, event.value,
         fmt::format("{} at {:.2f} goes unnoticed: {} focus ignores what is under {}", inQuotes(event.name),
                     event.value, focusModeNames.at(static_cast<int>(focus())), _attention.leastNoticed())});
}

void Mind::prompt(Prompt heard, const std::string& target) {
    if (!mayBeAnswered(heard, _makeup->character.replies))
        return;
    _prompt = std::move(heard);
    _prompter = target;
    _replyTime = now() + replyDelay;
}

void Mind::reply(Happenings& out) {
    _replyTime = never;
    const std::string state = _state.stateNameTowards(_state.targetOf(nameKey(_prompter)));
    if (const Reply* chosen = _replier.choose(_prompt, state, _makeup->character.replies))
        out.said.emplace_back(chosen->line).at = now();
}

void Mind::apply(LivedEvent lived, Happenings& out) {
    Event& event = lived.event;
    event.at = now();
    std::vector<Reception> received;
    _state.apply(toTrigger(_state.network(), event, lived.derivation), &out.fired, &received);
    _stances.feel(received, event.target, present());
    if (lived.derivation.faculty != Faculty::Memory)
        _recollection.feel(received, _state.network());
    out.events.push_back(std::move(lived));
}

} // namespace durative
