#include "core/model/field_makers.h"

namespace durative::fields {
namespace {

template <std::size_t Count>
std::vector<Text> listOf(const std::array<Text, Count>& names) {
    return {names.begin(), names.end()};
}

Field whole(Field field) {
    field.type = FieldType::Integer;
    return field;
}

} // namespace

std::vector<Field> mindExpectationFields() {
    using E = ElementType;
    return {reference("group", E::Group, "The group whose level is expected."),
            reference("goal", E::Goal, "The goal whose likelihood is expected."),
            orNone(choice("focus", listOf(focusModeNames), "The mode of focus that it should be in.")),
            reference("pursues", E::Drive, "The drive that it should be pursuing."),
            reference("step", E::Step, "The step that its plan should have."),
            plain("stance", FieldType::Text, "The stance that it should be taking."),
            someone("target", "Whom or what the level, the state or the stance is about."),
            plain("holds", FieldType::Flag, "False where that state, focus, drive, step or stance should not be so.")};
}

std::vector<ElementSpec> mindSpecs() {
    using E = ElementType;
    const Field gain = within(0, limits::magnitude, number("gain", 1, "What the intensity is multiplied by."));
    const auto link = [](E type, Text tag, Text help) {
        return ElementSpec{type, tag, {required(reference("fact", E::Fact, help))}, {}};
    };
    return {
        {E::TextSection, "text", {}, {E::TextReaction, E::Phrase}},
        {E::TextReaction,
         "reaction",
         {required(choice("emotion", listOf(textEmotionNames), "What the text model reads in a line.")),
          reference("impulse", E::Impulse, "The impulse that such lines become. Without one, they are neutral."), gain},
         {}},
        {E::Phrase,
         "phrase",
         {required(plain("words", FieldType::Text, "A word or a few, which get this meaning in place of the model's.")),
          reference("impulse", E::Impulse, "The impulse that they stand for. Without one, they count for nothing."),
          fraction("intensity", Phrase().intensity, "How strong that impulse is, from 0 to 1.")},
         {}},

        {E::Goals, "goals", {}, {E::Goal, E::GoalReaction}},
        {E::Goal,
         "goal",
         {declaredName("What scripts call this goal."),
          fraction("desirability", Goal().desirability, "How much its success pleases."),
          fraction("undesirability", {}, "How much its failure hurts; by default, as much as its success pleases."),
          fraction("likelihood", Goal().likelihood, "How likely its success seems at the start."),
          optionalReference("fact", E::Fact, "The fact that it wants to hold. The plan then gives its likelihood.")},
         {}},
        {E::GoalReaction,
         "reaction",
         {required(choice("emotion", listOf(goalEmotionNames), "What news of a goal gives.")),
          reference("impulse", E::Impulse, "The impulse that it becomes. Without one, it is not felt."), gain},
         {}},
        {E::Group,
         "group",
         {declaredName("What this level is called."),
          choice("combine", {"logarithm", "sigmoid"}, "How stimuli add up: 0.5 and 0.5 give 0.6, or 0.8."),
          ofFormat2(plain("directed", FieldType::Flag, "It has a level for each person, of the stimuli about them.")),
          ofFormat2(optionalReference("expression", E::Expression, "What it tints the resting face with.")),
          someone("target", "Only stimuli about this person or thing count."),
          plain("cause", FieldType::Text, "Only stimuli with this cause count."),
          reference("goal", E::Goal, "Only stimuli that arose from this goal count."),
          plain("color", FieldType::Color, "Its colour in the studio, as #rrggbb.")},
         {E::Input}},
        {E::Input,
         "input",
         {required(reference("dimension", E::Dimension, "The dimension that counts.")),
          number("gain", 1, "How much it counts. A negative gain counts against.")},
         {}},

        {E::Plan, "plan", {}, {E::Fact, E::Step}},
        {E::Fact,
         "fact",
         {declaredName("What steps and goals call this state of the world."),
          plain("holds", FieldType::Flag, "Whether it is so at the start.")},
         {}},
        {E::Step,
         "step",
         {declaredName("What scripts call this step."),
          plain("by", FieldType::Text, "Who is responsible, and is thanked or blamed; none for its own steps."),
          fraction("probability", Step().probability, "How likely it is to succeed once its needs are met."),
          plain("spare", FieldType::Flag, "Keeps it out of the plan until a threatened goal needs it.")},
         {E::Needs, E::Gives, E::Undoes}},
        link(E::Needs, "needs", "What must hold before the step."),
        link(E::Gives, "gives", "What holds once the step succeeds."),
        link(E::Undoes, "undoes", "What no longer holds once the step succeeds: the step threatens it."),

        {E::Focus,
         "focus",
         {number("transitional", Focus().transitional, "The sum of the inputs at which it looks up from itself."),
          number("communicative", Focus().communicative, "The sum of the inputs at which it turns fully outward."),
          within(0.001, limits::magnitude,
                 number("hysteresis", Focus().hysteresis, "How far the sum falls below those before it turns back."))},
         {E::Input, E::Mode}},
        {E::Mode,
         "mode",
         {required(choice("name", listOf(focusModeNames), "The mode that this describes.")),
          fraction("ignores", {}, "Impulses from outside that are weaker than this go unnoticed."),
          fraction("signals", {}, "How strongly signals show."), fraction("averts", {}, "How far the gaze turns away."),
          fraction("bows", {}, "How far the head sinks.")},
         {}},

        {E::Memory,
         "memory",
         {positive(fraction("change", Memory().change, "The least rise that is remembered, as a share of the range.")),
          fraction("learning", Memory().learning, "How far one experience moves what is remembered."),
          positive(fraction("likeness", Memory().likeness,
                            "The share of their objects that two situations need in common to recall each other.")),
          whole(within(1, limits::memories,
                       number("capacity", Memory().capacity, "How many cases are kept, and how many preferences.")))},
         {E::Concern}},
        {E::Concern,
         "concern",
         {required(reference("dimension", E::Dimension, "The feeling whose rises are remembered.")),
          optionalReference("impulse", E::Impulse, "The impulse that brings the feeling back."), gain,
          plain("stance", FieldType::Text, "What it does towards the cause of the feeling, such as approach or flee."),
          number("above", Concern().above, "The level from which it takes that stance.")},
         {}},

        {E::Drives, "drives", {}, {E::Drive}},
        {E::Drive,
         "drive",
         {declaredName("What it is doing while it pursues this."),
          reference("dimension", E::Dimension, "The need. Without one, the drive is always active."),
          number("start", Drive().start, "The level at which it becomes active."),
          number("stop", Drive().stop, "The level at which it is satisfied."),
          choice("latch", {"flexible", "strict", "none"},
                 "Strict stays active until it is satisfied; flexible also thinks again when interrupted; none is "
                 "active only past its start."),
          whole(number("priority", 0, "The highest active drive is pursued, and of equal ones the first.")),
          optionalReference("impulse", E::Impulse,
                            "What pursuing it sends. Without one, the script or the world must satisfy it."),
          seconds("delay", 0, "How long it takes to get to work, at first and after each interruption."),
          within(0.01, limits::magnitude, seconds("every", Drive().every, "How long each impulse takes."))},
         {}},
    };
}

} // namespace durative::fields
