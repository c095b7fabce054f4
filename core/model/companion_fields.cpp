// The rows of the table of fields for people, states, traits and replies.
#include "core/model/field_makers.h"

namespace durative::fields {

std::vector<ElementSpec> companionSpecs(const std::vector<Field>& ofLine, const std::vector<ElementType>& signals) {
    using E = ElementType;
    const Field parameter =
        required(plain("parameter", FieldType::Text, "The number that it moves, such as anger.decay."));
    Field value = within(-1, 1, number("value", 0, "From -1 to 1. At 0 it changes nothing."));
    value.parameter = {.member = [](Trait& its) -> double& { return its.value; },
                       .span = [](double, const Place&) { return std::pair(-1.0, 1.0); }};
    std::vector<Field> ofReply{
        reference("to", E::Impulse, "The impulse that it answers."),
        plain("words", FieldType::Text, "It answers a line with any of these phrases, with commas between."),
        reference("state", E::State, "It is said only in this state towards whoever did it.")};
    ofReply.insert(ofReply.end(), ofLine.begin(), ofLine.end());

    std::vector<ElementSpec> specs{
        {E::Person, "person", {declaredName("What events call this person.")}, {E::PersonalRest}},
        {E::PersonalRest,
         "rest",
         {required(reference("dimension", E::Dimension, "A directed dimension.")),
          required(number("level", {}, "Where it settles towards this person."))},
         {}},
        {E::State,
         "state",
         {declaredName("The word that a game gets."),
          {.name = "priority",
           .type = FieldType::Integer,
           .help = "Of several that hold, the highest wins.",
           .fallback = 0},
          plain("color", FieldType::Color, "Its colour in the studio, as #rrggbb.")},
         {E::When}},
        {E::When,
         "when",
         {required(levelReference("dimension", "The dimension or group that it watches.")),
          number("above", {}, "It holds once the level is this high."),
          number("below", {}, "It holds once the level is this low."),
          within(0, limits::magnitude,
                 number("margin", When().margin, "How far the level must come back before it stops holding."))},
         {}},
        {E::Trait,
         "trait",
         {declaredName("What this side of the personality is called."), value,
          plain("low", FieldType::Text, "A word for -1, such as placid."),
          plain("high", FieldType::Text, "A word for 1, such as hot-headed."),
          internal(plain("locked", FieldType::Text, "What tuning must not change."))},
         {E::Scales, E::Shifts}},
        {E::Scales,
         "scales",
         {parameter,
          required(positive(
              within(0, limits::magnitude, number("by", {}, "What it is multiplied by at 1, and divided by at -1."))))},
         {}},
        {E::Shifts, "shifts", {parameter, required(number("by", {}, "What is added at 1, and taken away at -1."))}, {}},
        {E::Reply, "reply", ofReply, signals},
    };
    for (ElementSpec& spec : specs)
        spec.since = 2;
    return specs;
}

} // namespace durative::fields
