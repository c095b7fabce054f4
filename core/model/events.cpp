#include "core/model/events.h"

#include "core/base/utf8.h"
#include "core/model/declared.h"
#include "core/model/field_makers.h"

#include <fmt/format.h>

namespace durative {
namespace {

Field keptIn(EventMember member, Field field) {
    field.eventMember = member;
    return field;
}

std::string objectionToGoal(const Event& event, const Character& character) {
    return findNamed(character.mind.goals.goals, event.name)->fact.empty()
               ? ""
               : fmt::format("the plan decides the goal {}; change a step or a fact instead", inQuotes(event.name));
}

std::string objectionToSet(const Event& event, const Character& character) {
    return event.target.empty() || findNamed(character.dimensions, event.name)->isDirected
               ? ""
               : undirectedProblem(event.name, event.target);
}

std::string objectionToHearing(const Event& event, const Character&) {
    const auto letters = letterCount(event.name);
    return letters <= limits::lineLetters
               ? ""
               : fmt::format("a line of {} characters passes the limit of {}", letters, limits::lineLetters);
}

std::string objectionToPresence(const Event& event, const Character&) {
    return objectsIn(event.name).size() <= limits::objects
               ? ""
               : fmt::format("more than the limit of {} objects are present; remove some", limits::objects);
}

std::vector<EventSpec> makeEventSpecs() {
    using namespace fields;
    using E = ElementType;
    const auto text = [](std::string Event::*member, Text name, Text help) {
        return keptIn(member, plain(name, FieldType::Text, help));
    };
    const Field label = text(&Event::label, "label", "Words shown on the timeline and under the face.");
    const Field cause = text(&Event::cause, "cause", "What is blamed for its effects.");
    const auto person = [](Text name, Text help) { return keptIn(&Event::target, someone(name, help)); };
    const Field by = person("by", "Who brought it about, and is thanked or blamed.");
    const Field goal = required(reference("name", E::Goal, "The goal that there is news of."));
    const Field step = required(reference("name", E::Step, "The step that there is news of."));
    const Field outcome = orNone(within(0, 1, choice("outcome", {"failure", "success"}, "How it ends.")));
    const std::vector<EventOffer> chances{{"Looks likely", 0.8}, {"Looks unlikely", 0.2}};
    const std::vector<EventOffer> outcomes{{"Succeeds", 1}, {"Fails", 0}};
    const auto remembers = [](const Faculties& mind) { return mind.memory.has_value(); };

    std::vector<EventSpec> specs{
        {.kind = EventKind::Impulse,
         .tag = "impulse",
         .name = required(reference("name", E::Impulse, "The impulse that arrives.")),
         .value = fraction("intensity", 1, "How strong it is, from 0 to 1."),
         .details = {keptIn(&Event::valence, valence("Overrides the impulse's own valence.")), label, cause,
                     person("target", "Who did it, or whom or what it is about."),
                     keptIn(&Event::held, ofFormat2(plain("held", FieldType::Flag, "It lasts until it is released.")))},
         .lane = {}},
        {.kind = EventKind::Set,
         .tag = "set",
         .name = required(reference("dimension", E::Dimension, "The dimension that is set.")),
         .value = required(number("level", {}, "The level that it takes, and then decays from.")),
         .details = {keptIn(&Event::over, seconds("over", 0, "How long the level takes to glide there.")), label, cause,
                     ofFormat2(
                         person("target", "Of a directed dimension: towards whom. Without one, everyone known."))},
         .slides = true,
         .objection = objectionToSet,
         .lane = {}},
        {.kind = EventKind::Release,
         .tag = "release",
         .name = required(reference("name", E::Impulse, "The held impulse that ends.")),
         .details = {person("target", "The target that it was held with."), label},
         .words = "{0} ends",
         .lane = {},
         .since = 2},
        {.kind = EventKind::Hear,
         .tag = "hear",
         .name = required(plain("text", FieldType::Text, "What is said to the character.")),
         .details = {person("by", "Who says it."), cause},
         .objection = objectionToHearing,
         .words = "“{0}”",
         .lane = "Heard",
         .offers = {{.text = "Hear a line", .name = "Well done!"}}},
        {.kind = EventKind::GoalLikelihood,
         .tag = "goal",
         .name = goal,
         .value = fraction("likelihood", {}, "How likely its success now seems."),
         .details = {by, label, cause},
         .slides = true,
         .objection = objectionToGoal,
         .offers = chances},
        {.kind = EventKind::GoalOutcome,
         .tag = "goal",
         .name = goal,
         .value = outcome,
         .details = {by, label, cause},
         .objection = objectionToGoal,
         .words = "{0} succeeds",
         .wordsAtZero = "{0} fails",
         .offers = outcomes},
        {.kind = EventKind::StepProbability,
         .tag = "step",
         .name = step,
         .value = fraction("probability", {}, "How likely it now is to succeed once its needs are met."),
         .details = {by, label, cause},
         .slides = true,
         .offers = chances},
        {.kind = EventKind::StepOutcome,
         .tag = "step",
         .name = step,
         .value = outcome,
         .details = {by, label, cause},
         .words = "{0} succeeds",
         .wordsAtZero = "{0} fails",
         .offers = outcomes},
        {.kind = EventKind::Fact,
         .tag = "fact",
         .name = required(reference("name", E::Fact, "The fact that changes.")),
         .value = within(0, 1, required(plain("holds", FieldType::Flag, "Whether it is now so."))),
         .details = {by, label, cause},
         .words = "{0}: yes",
         .wordsAtZero = "{0}: no",
         .offers = {{"Now holds", 1}, {"No longer holds", 0}}},
        {.kind = EventKind::Present,
         .tag = "present",
         .name = plain("objects", FieldType::Text, "Everyone and everything now present, with commas between."),
         .details = {label},
         .objection = objectionToPresence,
         .words = "{0}",
         .unnamed = "nobody",
         .lane = "Here",
         .offers = {{.text = "Meet someone", .name = "someone"}},
         .matters = remembers},
        {.kind = EventKind::Interrupt,
         .tag = "interrupt",
         .details = {label},
         .words = "interrupted",
         .offers = {{"Be interrupted"}},
         .matters = [](const Faculties& mind) { return !mind.drives.drives.empty(); }},
        {.kind = EventKind::Forget,
         .tag = "forget",
         .name = plain("object", FieldType::Text, "Whom or what it forgets. Without one, everything."),
         .details = {label},
         .words = "forgets {0}",
         .unnamed = "everything",
         .offers = {{"Forget"}},
         .matters = remembers},
    };
    for (EventSpec& spec : specs) {
        spec.name.eventMember = &Event::name;
        spec.value.eventMember = &Event::value;
    }
    return specs;
}

} // namespace

const std::vector<EventSpec>& eventSpecs() {
    static const std::vector<EventSpec> specs = makeEventSpecs();
    return specs;
}

const EventSpec& specOf(EventKind kind) {
    return eventSpecs()[static_cast<std::size_t>(kind)];
}

std::span<const EventSpec> eventSpecsOf(std::string_view tag) {
    const auto end = eventSpecs().end();
    const auto first = std::ranges::find(eventSpecs(), tag, &EventSpec::tag);
    return {first, std::find_if(first, end, [tag](const EventSpec& spec) { return spec.tag != tag; })};
}

std::string EventSpec::key() const {
    return eventSpecsOf(tag).size() == 1 ? std::string(tag) : fmt::format("{}-{}", tag, value.name);
}

std::string wordsFor(const Event& event) {
    const EventSpec& spec = specOf(event.kind);
    return fmt::format(fmt::runtime(event.value == 0 && !spec.wordsAtZero.empty() ? spec.wordsAtZero : spec.words),
                       event.name.empty() ? spec.unnamed : std::string_view(event.name), event.value);
}

} // namespace durative
