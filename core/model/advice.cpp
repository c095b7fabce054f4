#include "core/model/advice.h"

#include "core/model/script_parts.h"
#include "core/model/traits.h"
#include "core/model/turns.h"

#include <fmt/format.h>

#include <array>
#include <set>
#include <unordered_set>

namespace durative {
namespace {

/// The most that one event can add through this effect.
double highestPeak(const Effect& effect, const Character& character) {
    if (effect.muted || effect.gain <= 0)
        return 0;
    const auto filter = std::ranges::find(effect.filters, FilterTarget::Peak, &Filter::on);
    if (filter == effect.filters.end())
        return effect.gain;
    double highest = 0;
    for (const Sigmoid& sigmoid : extremeSigmoids(*filter, character))
        highest = std::max({highest, sigmoid(0), sigmoid(1)});
    return effect.gain * highest;
}

void checkThreshold(const Dimension& dimension, const Character& character, Diagnostics& diagnostics) {
    double push = 0;
    for (const Effect& effect : dimension.effects)
        push += highestPeak(effect, character);
    // Emotions build up over many impulses. An activation is over before the next one comes.
    const double reach = push + (dimension.kind == Kind::Activation ? dimension.rest : dimension.max);
    if (push == 0)
        diagnostics.warning(dimension.origin,
                            fmt::format("{} can never fire, since no effect raises it", inQuotes(dimension.name)));
    else if (reach < *dimension.threshold - tolerance)
        diagnostics.warning(
            dimension.origin,
            fmt::format("no impulse can reach the threshold {} of {}: the most is {:.2f}; lower it, or raise a gain",
                        *dimension.threshold, inQuotes(dimension.name), reach));
}

void checkEffects(const Dimension& dimension, Diagnostics& diagnostics) {
    for (const Effect& effect : dimension.effects) {
        const auto name = [&] {
            return fmt::format("the effect of {} on {}", describeSource(effect), inQuotes(dimension.name));
        };
        if (effect.gain == 0)
            diagnostics.warning(effect.origin, name() + " has a gain of 0, so it does nothing");
        if (effect.reachesAll && !dimension.isDirected)
            diagnostics.warning(effect.origin, name() + R"( has toward="all", which only a directed dimension heeds)");
        for (const Filter& filter : effect.filters) {
            const Envelope& envelope = dimension.envelope;
            if (filter.on != FilterTarget::Peak && envelope.shape == Shape::Steady)
                diagnostics.warning(filter.origin, name() + " filters a duration, which a steady dimension ignores");
            else if ((filter.on == FilterTarget::Onset && envelope.onset == 0) ||
                     (filter.on == FilterTarget::Sustain && envelope.sustain == 0))
                diagnostics.warning(filter.origin, name() + " filters a duration that is 0, so nothing changes");
            for (const Influence& influence : filter.influences)
                if (influence.gain == 0)
                    diagnostics.warning(influence.origin, fmt::format("the influence of {} on {} has a gain of 0",
                                                                      inQuotes(influence.from), name()));
        }
    }
}

void checkTimes(const Script& script, Diagnostics& diagnostics) {
    const Micros end = script.duration();
    const auto warnIfLate = [&](const auto& items, auto nameOfItem) {
        if (const auto late = std::ranges::find_if(items, [end](const auto& item) { return item.at > end; });
            late != items.end())
            diagnostics.warning(late->origin,
                                fmt::format("{} at {} s comes after the end of the script {}, so it never happens",
                                            nameOfItem(*late), toSeconds(late->at), inQuotes(script.name)));
    };
    warnIfLate(script.lines, [](const Line&) { return "the line"; });
    warnIfLate(script.poses, [](const HeldPose&) { return "the pose"; });
    for (const auto& [line, until] : turnsOf(script))
        if (std::min(until, end) < line->end() && !line->dependsOnState())
            diagnostics.warning(line->origin, fmt::format("the line {} lasts until {} s, so {} cuts it short",
                                                          inQuotes(line->text), toSeconds(line->end()),
                                                          until < end ? "the next line" : "the end of the script"));
    warnIfLate(script.events,
               [](const Event& event) { return event.name.empty() ? "the event" : inQuotes(event.name); });
}

void checkStatesAndTraits(const Character& character, Diagnostics& diagnostics) {
    const NamedState* fallback = nullptr;
    for (const NamedState& state : character.states) {
        if (state.whens.empty() && std::exchange(fallback, &state))
            diagnostics.warning(state.origin,
                                fmt::format("{} is a second state without a condition, and only one can serve "
                                            "where no other holds; give it a <when>",
                                            inQuotes(state.name)));
        for (const When& when : state.whens)
            if (const Dimension* its = findNamed(character.dimensions, when.dimension);
                its && (when.isBelow ? when.level < its->min : when.level > its->max))
                diagnostics.warning(when.origin,
                                    fmt::format("the state {} can never hold, since {} stays from {} to {}",
                                                inQuotes(state.name), inQuotes(its->name), its->min, its->max));
    }
    for (const Trait& trait : character.traits)
        if (trait.links.empty())
            diagnostics.warning(trait.origin,
                                fmt::format("the trait {} moves nothing; add a parameter to it", inQuotes(trait.name)));
}

/// A hold without a release is the author's wish. A release without a hold is a slip, mostly in its target.
void checkReleases(const Script& script, Diagnostics& diagnostics) {
    std::set<std::pair<std::string_view, std::string_view>> held;
    for (const Script* part : allParts(script))
        for (const Event& event : part->events)
            if (event.held)
                held.emplace(event.name, event.target);
    for (const Event& event : script.events)
        if (event.kind == EventKind::Release && !held.contains({event.name, event.target}))
            diagnostics.warning(
                event.origin, fmt::format("the script {} never holds {} with the same target, so this releases nothing",
                                          inQuotes(script.name), inQuotes(event.name)));
}

/// An impulse whose every effect is directed at its target does nothing without one.
void checkAimless(const Script& script, const Character& character, Diagnostics& diagnostics) {
    if (!hasDirected(character))
        return;
    std::set<std::string_view> seen;
    for (const Event& event : script.events) {
        if (event.kind != EventKind::Impulse || !event.target.empty() || !seen.insert(event.name).second)
            continue;
        const int valence = event.valence.value_or(findNamed(character.impulses, event.name)->valence);
        std::set<bool> needsTarget;
        for (const Dimension& dimension : character.dimensions)
            for (const Effect& effect : dimension.effects)
                if (!effect.muted && (effect.valence ? *effect.valence == valence : effect.impulse == event.name))
                    needsTarget.insert(dimension.isDirected && !effect.reachesAll);
        if (needsTarget == std::set{true})
            diagnostics.warning(
                event.origin, fmt::format("{} at {} s has no target, and all that it moves is directed; say who did it",
                                          inQuotes(event.name), toSeconds(event.at)));
    }
}

void checkIdleFaculties(const Character& character, Diagnostics& diagnostics) {
    const Faculties& mind = character.mind;
    const auto isImpulse = [&character](std::string_view name) { return findNamed(character.impulses, name); };
    if (!mind.goals.goals.empty() && mind.goals.reactions.empty() && std::ranges::none_of(goalEmotionNames, isImpulse))
        diagnostics.warning(mind.goals.origin, "nothing that the goals give is felt; add a <reaction>, or an impulse "
                                               "named like an emotion, such as 'joy'");
    for (const LevelGroup& group : mind.groups)
        if (group.inputs.empty())
            diagnostics.warning(group.origin,
                                fmt::format("the group {} has no <input>, so it stays at 0", inQuotes(group.name)));
    if (!mind.plan.steps.empty() && std::ranges::all_of(mind.goals.goals, &std::string::empty, &Goal::fact))
        diagnostics.warning(mind.plan.origin, "no goal depends on the plan; give a <goal> one of its facts");
    if (mind.focus && mind.focus->inputs.empty())
        diagnostics.warning(mind.focus->origin, "<focus> has no <input>, so it never changes");
    if (mind.memory && mind.memory->concerns.empty())
        diagnostics.warning(mind.memory->origin, "<memory> has no <concern>, so nothing is remembered");
}

} // namespace

void findPointless(const Script& script, const Character& character, Diagnostics& diagnostics) {
    warnOnEachPath(script, diagnostics, [&character](const Script& played, Diagnostics& found) {
        checkReleases(played, found);
        checkAimless(played, character, found);
        checkTimes(played, found);
    });
}

void findPointless(const Character& character, Diagnostics& diagnostics) {
    findPointlessOutsideScripts(character, diagnostics);
    for (const Script& script : character.scripts)
        findPointless(script, character, diagnostics);
}

void findPointlessOutsideScripts(const Character& character, Diagnostics& diagnostics) {
    checkIdleFaculties(character, diagnostics);
    checkStatesAndTraits(character, diagnostics);
    std::unordered_set<std::string_view> heard;
    std::unordered_set<int> heardValences;
    std::unordered_set<std::string_view> set;
    const auto noteSets = [&set](const std::vector<Event>& events) {
        for (const Event& event : events)
            if (event.kind == EventKind::Set)
                set.insert(event.name);
    };
    for (const Preset& preset : character.presets)
        noteSets(preset.sets);
    if (std::ranges::any_of(character.dimensions, [](const Dimension& one) { return one.effects.empty(); }))
        for (const Script* part : allParts(character))
            noteSets(part->events);

    for (const Person& person : character.people)
        for (const PersonalRest& rest : person.rests)
            set.insert(rest.dimension);
    for (const Reply& reply : character.replies)
        heard.insert(reply.impulse);

    const std::vector<Dimension> dimensions = dimensionsWithTraits(character);
    for (const Dimension& dimension : dimensions) {
        for (const Effect& effect : dimension.effects) {
            heard.insert(effect.impulse);
            if (effect.valence)
                heardValences.insert(*effect.valence);
        }
        checkEffects(dimension, diagnostics);
        if (dimension.effects.empty() && !set.contains(dimension.name) &&
            (dimension.rest == 0 || dimension.kind == Kind::Drive))
            diagnostics.warning(dimension.origin,
                                fmt::format("nothing moves {}; wire an impulse to it", inQuotes(dimension.name)));
        else if (dimension.threshold)
            checkThreshold(dimension, character, diagnostics);
        else if (dimension.kind == Kind::Activation)
            diagnostics.warning(dimension.origin, fmt::format("the activation {} has no threshold, so it never fires",
                                                              inQuotes(dimension.name)));
    }
    for (const Impulse& impulse : character.impulses)
        if (!heard.contains(impulse.name) && !heardValences.contains(impulse.valence))
            diagnostics.warning(impulse.origin, fmt::format("nothing hears the impulse {}; wire it to a dimension",
                                                            inQuotes(impulse.name)));
}

std::vector<Sigmoid> extremeSigmoids(const Filter& filter, const Character& character) {
    Sigmoid least = filter.sigmoid;
    Sigmoid most = filter.sigmoid;
    for (const Influence& influence : filter.influences) {
        if (const Dimension* from = influence.muted ? nullptr : findNamed(character.dimensions, influence.from)) {
            least[influence.on] += std::min(influence.gain * from->min, influence.gain * from->max);
            most[influence.on] += std::max(influence.gain * from->min, influence.gain * from->max);
        }
    }
    std::vector<Sigmoid> corners{least};
    for (const SigmoidPart part : {SigmoidPart::Low, SigmoidPart::High, SigmoidPart::Midpoint, SigmoidPart::Slope}) {
        for (std::size_t i = least[part] == most[part] ? 0 : corners.size(); i-- > 0;) {
            corners.push_back(corners[i]);
            corners.back()[part] = most[part];
        }
    }
    return corners;
}

std::string describeInfluence(const Influence& influence, const Filter& filter, const Effect& effect,
                              const Dimension& dimension) {
    const std::string more = fmt::format("more {}: ", influence.from);
    if (influence.gain == 0)
        return more + "no change";
    if (influence.on == SigmoidPart::Slope)
        return more + ((influence.gain > 0) == (filter.sigmoid.slope >= 0) ? "a sharper answer" : "a more even answer");
    const bool rises = (filter.sigmoid.high - filter.sigmoid.low) * filter.sigmoid.slope >= 0;
    const bool raises = influence.on == SigmoidPart::Midpoint ? (influence.gain > 0) != rises : influence.gain > 0;
    const bool ofStrong = (influence.on == SigmoidPart::High) == (filter.sigmoid.slope >= 0);
    if (filter.on != FilterTarget::Peak) {
        constexpr std::array<std::array<std::string_view, 2>, 3> phrases{{{"rises faster", "rises more slowly"},
                                                                          {"peaks more briefly", "peaks for longer"},
                                                                          {"fades sooner", "lingers longer"}}};
        return fmt::format("{}{} {}", more, dimension.name,
                           phrases[static_cast<std::size_t>(filter.on) - 1][raises ? 1 : 0]);
    }
    if (influence.on != SigmoidPart::Midpoint)
        return fmt::format("{}{} impulses do {}", more, ofStrong ? "strong" : "weak", raises ? "more" : "less");
    // Names such as "anger" and "smile" are verbs too; "happiness" is not.
    const bool isVerb = dimension.kind == Kind::Activation || dimension.name == "anger" ||
                        dimension.name == "disgust" || dimension.name == "surprise";
    return fmt::format("{}{} to {}{}", more, raises ? "easier" : "harder",
                       effect.gain < 0 ? "lower "
                       : isVerb        ? ""
                                       : "raise ",
                       dimension.name);
}

std::string describeSource(const Effect& effect) {
    return !effect.valence       ? effect.impulse
           : *effect.valence > 0 ? "any positive"
           : *effect.valence < 0 ? "any negative"
                                 : "any neutral";
}

} // namespace durative
