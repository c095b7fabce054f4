// The part of `validate` that is about people, states, traits and replies.
#include "core/model/declared.h"
#include "core/model/events.h"
#include "core/model/traits.h"

#include <unordered_set>

namespace durative {

namespace {

void checkPeople(const Validation& in) {
    in.checkList(Declared(in.character.people, "person", in.diagnostics), limits::declaredPeople, "people");
    for (const Person& person : in.character.people) {
        for (const PersonalRest& rest : person.rests) {
            const Dimension* dimension = in.dimensions.resolve(rest.dimension, rest.origin);
            if (!dimension)
                continue;
            in.checkLevel("level", rest.level, *dimension, rest.origin);
            if (!dimension->isDirected)
                in.error(rest.origin,
                         "{} is not directed, so it has no rest of its own towards {}; "
                         "make it directed, or remove this <rest>",
                         inQuotes(rest.dimension), inQuotes(person.name));
            else if (&*std::ranges::find(person.rests, rest.dimension, &PersonalRest::dimension) != &rest)
                in.error(rest.origin, "duplicate <rest> of one dimension; remove one");
        }
    }
}

void checkStates(const Validation& in) {
    in.checkList(in.states, limits::states, "states");
    std::size_t count = 0;
    for (const NamedState& state : in.character.states) {
        for (const When& when : state.whens) {
            checkLevelName(when.dimension, {}, when.origin, in);
            if (++count == limits::states + 1)
                in.error(when.origin, "more than the limit of {} conditions; remove some", limits::states);
        }
    }
}

void checkTraits(const Validation& in) {
    in.checkList(Declared(in.character.traits, "trait", in.diagnostics), limits::states, "traits");
    if (in.character.traits.empty())
        return;
    Character dimensions{.dimensions = in.character.dimensions};
    const std::vector<NamedParameter> parameters = linkableParameters(dimensions);
    for (const Trait& trait : in.character.traits)
        for (const TraitLink& link : trait.links)
            if (!findNamed(parameters, link.parameter))
                in.error(link.origin, "unknown parameter {}{}", inQuotes(link.parameter),
                         in.diagnostics.errorsOverflow() ? ""
                                                         : advice(link.parameter, namesOf(parameters),
                                                                  "name it as in anger.decay or insult/anger.gain"));
}

void checkReplies(const Validation& in) {
    in.checkCount(in.character.replies, limits::replies, "replies");
    for (const Reply& reply : in.character.replies) {
        in.impulses.resolve(reply.impulse, reply.origin);
        in.states.resolve(reply.state, reply.origin);
    }
}

} // namespace

void checkCompanionParts(const Validation& in) {
    checkPeople(in);
    checkStates(in);
    checkTraits(in);
    checkReplies(in);
}

void checkLevelName(const std::string& name, const std::string& target, Origin origin, const Validation& in) {
    const Dimension* dimension = findNamed(in.character.dimensions, name);
    const LevelGroup* group = findNamed(in.character.mind.groups, name);
    if (!dimension && !group) {
        std::vector<std::string_view> known = namesOf(in.character.dimensions);
        std::ranges::copy(namesOf(in.character.mind.groups), std::back_inserter(known));
        if (!name.empty())
            in.diagnostics.error(
                origin,
                unknownName("dimension", name, in.diagnostics.errorsOverflow() ? std::nullopt : std::optional(known)));
    } else if (!target.empty() && !(dimension ? dimension->isDirected : group->isDirected)) {
        in.diagnostics.error(origin, undirectedProblem(name, target));
    } else {
        in.noteObjection(origin, objectionToTarget(target, in.character));
    }
}

void checkTargetCount(const Script& script, const Validation& in) {
    if (!hasDirected(in.character))
        return;
    std::unordered_set<std::string_view> targets{""};
    for (const Person& person : in.character.people)
        targets.insert(person.name);
    for (const Preset& preset : in.character.presets)
        for (const Event& set : preset.sets)
            targets.insert(set.target);
    for (const Event& event : script.events)
        if (targets.insert(event.target).second && targets.size() > limits::people + 1)
            return in.error(event.origin, "with {} the script passes the limit of {} people; split it",
                            inQuotes(event.target), limits::people);
}

} // namespace durative
