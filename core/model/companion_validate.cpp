#include "core/model/companion_validate.h"

#include "core/model/declared.h"
#include "core/model/events.h"
#include "core/model/traits.h"

#include <unordered_set>

namespace durative {

namespace {

void checkPeople(const Character& character, Diagnostics& diagnostics) {
    checkCount(character.people, limits::declaredPeople, "people", diagnostics);
    Declared(character.people, "person").reportDuplicates(diagnostics);
    const Declared dimensions(character.dimensions, "dimension");
    for (const Person& person : character.people) {
        for (const PersonalRest& rest : person.rests) {
            const Dimension* dimension = dimensions.resolve(rest.dimension, rest.origin, diagnostics);
            if (!dimension)
                continue;
            checkLevel("level", rest.level, *dimension, rest.origin, diagnostics);
            if (!dimension->isDirected)
                diagnostics.error(rest.origin,
                                  fmt::format("{} is not directed, so it has no rest of its own towards {}; "
                                              "make it directed, or remove this <rest>",
                                              inQuotes(rest.dimension), inQuotes(person.name)));
            else if (&*std::ranges::find(person.rests, rest.dimension, &PersonalRest::dimension) != &rest)
                diagnostics.error(rest.origin, "duplicate <rest> of one dimension; remove one");
        }
    }
}

void checkStates(const Character& character, Diagnostics& diagnostics) {
    checkCount(character.states, limits::states, "states", diagnostics);
    Declared(character.states, "state").reportDuplicates(diagnostics);
    std::size_t count = 0;
    for (const NamedState& state : character.states) {
        for (const When& when : state.whens) {
            validateLevelName(when.dimension, {}, when.origin, character, diagnostics);
            if (++count == limits::states + 1)
                diagnostics.error(when.origin,
                                  fmt::format("more than the limit of {} conditions; remove some", limits::states));
        }
    }
}

void checkTraits(const Character& character, Diagnostics& diagnostics) {
    checkCount(character.traits, limits::states, "traits", diagnostics);
    Declared(character.traits, "trait").reportDuplicates(diagnostics);
    if (character.traits.empty())
        return;
    Character dimensions{.dimensions = character.dimensions};
    const std::vector<NamedParameter> parameters = linkableParameters(dimensions);
    for (const Trait& trait : character.traits)
        for (const TraitLink& link : trait.links)
            if (!findNamed(parameters, link.parameter))
                diagnostics.error(link.origin,
                                  fmt::format("unknown parameter {}{}", inQuotes(link.parameter),
                                              diagnostics.errorsOverflow()
                                                  ? ""
                                                  : advice(link.parameter, namesOf(parameters),
                                                           "name it as in anger.decay or insult/anger.gain")));
}

void checkReplies(const Character& character, Diagnostics& diagnostics) {
    checkCount(character.replies, limits::replies, "replies", diagnostics);
    const Declared impulses(character.impulses, "impulse");
    const Declared states(character.states, "state");
    for (const Reply& reply : character.replies) {
        impulses.resolve(reply.impulse, reply.origin, diagnostics);
        states.resolve(reply.state, reply.origin, diagnostics);
    }
}

} // namespace

void validateCompanionParts(const Character& character, Diagnostics& diagnostics) {
    checkPeople(character, diagnostics);
    checkStates(character, diagnostics);
    checkTraits(character, diagnostics);
    checkReplies(character, diagnostics);
}

void validateLevelName(const std::string& name, const std::string& target, Origin origin, const Character& character,
                       Diagnostics& diagnostics) {
    const Dimension* dimension = findNamed(character.dimensions, name);
    const LevelGroup* group = findNamed(character.mind.groups, name);
    if (!dimension && !group) {
        std::vector<std::string_view> known = namesOf(character.dimensions);
        std::ranges::copy(namesOf(character.mind.groups), std::back_inserter(known));
        if (!name.empty())
            diagnostics.error(origin, unknownName("dimension", name,
                                                  diagnostics.errorsOverflow() ? std::nullopt : std::optional(known)));
    } else if (!target.empty() && !(dimension ? dimension->isDirected : group->isDirected)) {
        diagnostics.error(
            origin,
            fmt::format("{} is not directed, so it has no level towards {}; remove the target, or make it directed",
                        inQuotes(name), inQuotes(target)));
    } else if (std::string slip = objectionToTarget(target, character); !slip.empty()) {
        diagnostics.error(origin, std::move(slip));
    }
}

void validateTargetCount(const Script& script, const Character& character, Diagnostics& diagnostics) {
    if (!hasDirected(character))
        return;
    std::unordered_set<std::string_view> targets{""};
    for (const Person& person : character.people)
        targets.insert(person.name);
    for (const Preset& preset : character.presets)
        for (const Event& set : preset.sets)
            targets.insert(set.target);
    for (const Event& event : script.events)
        if (targets.insert(event.target).second && targets.size() > limits::people + 1)
            return diagnostics.error(event.origin,
                                     fmt::format("with {} the script passes the limit of {} people; split it",
                                                 inQuotes(event.target), limits::people));
}

} // namespace durative
