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

Mind::Mind(const Character& character, std::shared_ptr<const Network> network, const Preset* preset, Memories memories)
    : _makeup(makeupOf(character, std::move(network))), _state(_makeup->network), _planner(faculties()),
      _attention(pointerTo(faculties().focus), _state.network()), _pursuit(faculties().drives.drives, _state.network()),
      _recollection(pointerTo(faculties().memory), _state.network(), std::move(memories)),
      _stances(pointerTo(faculties().memory), _state.network()) {
    for (const Goal& goal : faculties().goals.goals)
        _likelihoods.push_back(goal.fact.empty() ? goal.likelihood : _planner.likelihoodOf(goal));
    for (const std::size_t dimension : _makeup->prospectDimensions)
        _feelings.follow(dimension);
    for (const LevelGroup& group : faculties().groups)
        for (const LevelInput& input : group.inputs)
            _feelings.follow(_state.network().dimensionByName.at(input.dimension));
    Happenings ofPreset;
    for (const Event& set : preset ? std::span(preset->sets) : std::span<const Event>())
        apply({set}, ofPreset);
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
    std::vector<Tripwire> tripwires;
    _attention.addTripwires(tripwires);
    _pursuit.addTripwires(tripwires);
    _stances.addTripwires(tripwires);
    advanceUntilTripped(_state, tripwires, std::min(time, _pursuit.nextImpulseTime()));

    const Stamp stamp(out, now(), Derivation::noSource);
    settle(out);
    if (_pursuit.nextImpulseTime() == now()) {
        const LivedEvent due = _pursuit.takeImpulse();
        apply(due, out);
        _recollection.learn(due.event, out.notes);
        settle(out);
    }
    return true;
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

void Mind::setRest(std::size_t dimension, double rest, Happenings& out) {
    advanceTo(now(), out);
    const Stamp stamp(out, now(), Derivation::noSource);
    _state.setRest(dimension, rest);
    settle(out);
}

void Mind::continueFrom(const Mind& earlier) {
    _hasBegun = true;
    _feelings.continueFrom(earlier._feelings, earlier._state, _state);
    _planner.continueFrom(earlier._planner);
    _attention.continueFrom(earlier._attention);
    _pursuit.continueFrom(earlier._pursuit, now());
    _recollection.continueFrom(earlier._recollection);
    _stances.continueFrom(earlier._stances);
    Happenings unheeded;
    _planner.repair(unheeded.notes);
    const std::vector<Goal>& oldGoals = earlier.faculties().goals.goals;
    for (std::size_t i = 0; i < _likelihoods.size(); ++i) {
        const Goal& goal = faculties().goals.goals[i];
        const Goal* old = findNamed(oldGoals, goal.name);
        if (!goal.fact.empty())
            _likelihoods[i] = _planner.likelihoodOf(goal);
        else if (old && earlier._likelihoods[old - oldGoals.data()] != old->likelihood)
            _likelihoods[i] = earlier._likelihoods[old - oldGoals.data()];
    }
    settle(unheeded);
}

std::size_t Mind::size() const {
    return _state.stimulusCount() + _feelings.size() + memories().cases.size() + memories().preferences.size();
}

double Mind::groupLevel(std::size_t group, std::string_view target) const {
    return _feelings.levelOf(faculties().groups[group], target, _state);
}

std::string Mind::stanceTowards(std::string_view object) const {
    for (Stance& stance : stances())
        if (stance.object == object)
            return std::move(stance.name);
    return {};
}

void Mind::settle(Happenings& out) {
    _attention.update(_state, out.notes);
    _pursuit.update(_state, out.notes);
    _stances.update(_state, present(), out.notes);
}

void Mind::takeIn(Event& event, Happenings& out) {
    switch (event.kind) {
    case EventKind::Impulse:
    case EventKind::Set:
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
}

void Mind::admit(LivedEvent lived, Happenings& out) {
    const Event& event = lived.event;
    const bool isOwn = event.kind == EventKind::Set || event.line != 0;
    if (isOwn || event.value >= _attention.leastNoticed() - tolerance)
        return apply(std::move(lived), out);
    out.notes.push_back(
        {NoteKind::Ignored, event.name, event.target, event.value,
         fmt::format("{} at {:.2f} goes unnoticed: {} focus ignores what is under {}", inQuotes(event.name),
                     event.value, focusModeNames.at(static_cast<int>(focus())), _attention.leastNoticed())});
}

void Mind::apply(LivedEvent lived, Happenings& out, bool isProspect) {
    Event& event = lived.event;
    event.at = now();
    const Trigger trigger = toTrigger(_state.network(), event);
    // The mind's own sets end a prospect, and leave the other stimuli their causes.
    if (event.kind == EventKind::Set && lived.derivation.faculty == Faculty::None)
        _feelings.noteSet(event, trigger.index, _state);
    std::vector<Reception> received;
    _state.apply(trigger, &out.fired, &received);
    _feelings.noteImpulse(lived, isProspect, received);
    _stances.feel(received, event.target, present());
    if (lived.derivation.faculty != Faculty::Memory)
        _recollection.feel(received, _state.network());
    out.events.push_back(std::move(lived));
}

} // namespace durative
