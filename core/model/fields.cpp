#include "core/model/fields.h"

#include "core/model/field_makers.h"

namespace durative {
namespace {

Field valence(std::string_view help) {
    return {.name = "valence", .type = FieldType::Integer, .help = help, .min = -1, .max = 1};
}

std::vector<ElementSpec> makeSpecs() {
    using namespace fields;
    using E = ElementType;
    Field format{.name = "format",
                 .type = FieldType::Integer,
                 .help = "The version of the file format.",
                 .fallback = 1,
                 .min = 1};
    format.internal = true;
    const Field x = internal(number("x", {}, "Its place in the network editor, from the left."));
    const Field y = internal(number("y", {}, "Its place in the network editor, from the top."));
    const Field muted = plain("muted", FieldType::Flag, "Switches it off without losing its values.");
    const Field locked = internal(plain("locked", FieldType::Text, "What tuning must not change."));
    Field valenceValue = required(internal(valence("The valence that it stands for.")));
    valenceValue.name = "value";
    const Field at = required(seconds("at", {}, "When it happens, from the start of the script."));
    const Field setDimension = required(reference("dimension", E::Dimension, "The dimension that is set."));
    const Field setLevel = required(number("level", {}, "The level that it takes, and then decays from."));
    const Field label = plain("label", FieldType::Text, "Words shown on the timeline and under the face.");
    const Field cause = plain("cause", FieldType::Text, "What is blamed for its effects.");
    const Field impulseName = required(reference("name", E::Impulse, "The impulse that arrives."));
    const Field intensity = fraction("intensity", 1, "How strong it is, from 0 to 1.");
    const Field ownValence = valence("Overrides the impulse's own valence.");
    const Field target = plain("target", FieldType::Text, "Whom or what it is about.");
    const Field au = required(plain("au", FieldType::Integer, "The number of a FACS action unit."));
    const Field side = choice("side", {"both", "left", "right"}, "The side of the character's own face.");
    const Field weight = fraction("weight", 1, "How far it contracts at full strength.");
    const Field lang = plain("lang", FieldType::Text, "The language of the voice, such as en, de or pt-br.");
    const std::vector<Text> functions{"greeting", "emphasis", "question", "agreement", "refusal"};
    const std::vector<E> inLine{E::SpokenImpulse, E::Greeting, E::Emphasis, E::Question, E::Agreement, E::Refusal};
    std::vector<ElementSpec> specs{
        {E::Character,
         "character",
         {format, plain("name", FieldType::Text, "What the character is called."),
          internal(plain("extends", FieldType::Text, "The file that it inherits from."))},
         {E::Face, E::Impulse, E::Valence, E::Dimension, E::Expression, E::Signal, E::TextSection, E::Goals, E::Group,
          E::Plan, E::Focus, E::Memory, E::Drives, E::Preset, E::Bound, E::Script}},
        {E::Impulse,
         "impulse",
         {declaredName("What scripts and buttons call this impulse."),
          valence("Whether it is good (1), bad (-1) or neither (0)."), x, y},
         {}},
        {E::Valence, "valence", {valenceValue, x, y}, {}},
        {E::Dimension,
         "dimension",
         {declaredName("What this state is called."),
          choice("kind", {"activation", "emotion", "mood", "drive"},
                 "Its timescale: sets the defaults and the lane of the plots."),
          number("min", {}, "The level never goes below this."), number("max", {}, "The level never goes above this."),
          number("rest", {}, "Where the level settles: a personality trait."),
          seconds("onset", 0, "How long a stimulus takes to reach its peak."),
          seconds("sustain", 0, "How long a stimulus stays at its peak."),
          required(positive(seconds("decay", {}, "The half-life: how long a stimulus takes to fade to half."))),
          choice("shape", {"exponential", "linear", "gaussian", "steady"}, "How a stimulus fades."),
          number("threshold", {}, "An impulse that takes the level this high fires an activation."),
          seconds("refractory", 0, "The least time between two activations."),
          optionalReference(
              "expression", E::Expression,
              "What the face shows for its activations. An emotion, mood or drive also tints the resting face "
              "with it."),
          plain("color", FieldType::Color, "Its colour in the studio, as #rrggbb."), x, y, locked},
         {E::Effect}},
        {E::Effect,
         "effect",
         {reference("impulse", E::Impulse, "The impulse that it answers."),
          valence("It answers every impulse of this valence."),
          number("gain", 1, "The size of its stimuli. A negative gain inhibits."), muted, locked},
         {E::Filter}},
        {E::Filter,
         "filter",
         {choice("on", {"peak", "onset", "sustain", "decay"}, "What it scales in a stimulus."),
          number("low", 0, "What the sigmoid gives far below its midpoint."),
          number("high", 1, "What the sigmoid gives far above its midpoint."),
          number("midpoint", 0.5, "The intensity at which the sigmoid is half way."),
          number("slope", 8, "How sharply the sigmoid rises."), locked},
         {E::Influence}},
        {E::Influence,
         "influence",
         {required(reference("from", E::Dimension, "The dimension whose level moves the sigmoid.")),
          choice("on", {"low", "high", "midpoint", "slope"}, "The part of the sigmoid that it moves."),
          required(number("gain", {}, "How far it moves that part, for each unit of level.")), muted, locked},
         {}},
        {E::Expression,
         "expression",
         {declaredName("What dimensions call it. The name of a built-in expression overrides that one."),
          positive(seconds("attack", 0.3, "How long the muscles take to form it.")),
          seconds("hold", 1.2, "How long it stays once formed."),
          positive(seconds("release", 1.5, "How long the muscles take to let it go."))},
         {E::Unit}},
        {E::Unit,
         "unit",
         {au, side, weight,
          fraction("resting", {}, "How far it contracts in the resting face at the emotion's maximum.")},
         {}},
        {E::Preset, "preset", {declaredName("What this starting state is called.")}, {E::PresetSet}},
        {E::PresetSet, "set", {setDimension, setLevel}, {}},
        {E::Bound,
         "bound",
         {required(reference("dimension", E::Dimension, "The dimension that is bounded.")),
          number("min", {}, "The level should stay above this."),
          number("max", {}, "The level should stay below this."),
          seconds("grace", 0, "How long the level may stay outside.")},
         {}},
        {E::Script,
         "script",
         {format, plain("name", FieldType::Name, "What this script is called."),
          seconds("duration", {}, "How long it runs."), lang},
         {E::ImpulseEvent, E::SetEvent, E::Say, E::HeldPose, E::HearEvent, E::GoalEvent, E::StepEvent, E::FactEvent,
          E::PresentEvent, E::InterruptEvent, E::ForgetEvent, E::Mark, E::Expectation}},
        {E::ImpulseEvent, "impulse", {at, impulseName, intensity, ownValence, label, cause, target}, {}},
        {E::SetEvent,
         "set",
         {at, setDimension, setLevel, seconds("over", 0, "How long the level takes to glide there."), label, cause},
         {}},
        {E::Expectation,
         "expect",
         {at, reference("preset", E::Preset, "It applies under this preset only."),
          reference("activation", E::Dimension, "The dimension that should fire, or not."),
          plain("fires", FieldType::Flag, "Whether it should fire."),
          reference("dimension", E::Dimension, "The dimension whose level is expected."),
          number("min", {}, "The least strength or level."), number("max", {}, "The greatest strength or level.")},
         {}},
        {E::Signal,
         "signal",
         {required(choice("function", functions, "What a script asks for.")),
          reference("dimension", E::Dimension, "The state that selects it. Without one, it is for any other state."),
          number("above", {}, "It applies above this level; by default, 0.15 of the dimension's maximum."),
          number("below", {}, "It applies below this level instead."), fraction("nod", 0, "How far the head nods."),
          fraction("shake", 0, "How far the head shakes."),
          within(-1, 1, number("tilt", 0, "How far the head leans to its own right; negative is to the left."))},
         {E::PosedUnit}},
        {E::PosedUnit, "unit", {au, side, weight}, {}},
        {E::Face,
         "face",
         {choice("look", {"youth", "man", "woman"}, "The look of the built-in head, and the voice."),
          fraction("skin", {}, "The tone of its skin, from 0, the lightest, to 1."),
          plain("avatar", FieldType::Text, "A glTF or VRM file to show instead, relative to this file.")},
         {E::Map}},
        {E::Map,
         "map",
         {required(plain("control", FieldType::Text, "An action unit, a viseme or a built-in expression.")),
          plain("shape", FieldType::Text, "The avatar's shape that it drives. Without one, it drives nothing."),
          number("weight", 1, "How far the shape moves at full strength.")},
         {}},
        {E::HeldPose,
         "pose",
         {at, required(positive(seconds("duration", {}, "How long it lasts before it is let go."))),
          within(0.05, limits::magnitude, seconds("attack", HeldPose().attack, "How long it takes to form.")),
          within(0.05, limits::magnitude, seconds("release", HeldPose().release, "How long it takes to let go.")),
          label},
         {E::PosedUnit}},
        {E::Mark, "mark", {at}, {}},
        {E::Say,
         "say",
         {at, lang, within(0.5, 2, number("rate", 1, "The pace of its words: 2 is twice as fast."))},
         inLine},
        {E::SpokenImpulse,
         "impulse",
         {impulseName, intensity, ownValence,
          within(-limits::magnitude, limits::magnitude,
                 seconds("offset", 0, "How long after the start of its word it comes.")),
          label, cause, target},
         {}},
    };
    for (const Text function : functions)
        specs.push_back({static_cast<E>(specs.size()), function, {intensity}, inLine});
    std::ranges::move(claimFields(), std::back_inserter(specs[static_cast<std::size_t>(E::Expectation)].fields));
    std::ranges::move(mindSpecs(at, label, cause), std::back_inserter(specs));
    for (ElementSpec& spec : specs)
        if (spec.type != E::Character)
            spec.fields.push_back(internal(plain("removed", FieldType::Flag, "Takes away what the base has.")));
    return specs;
}

} // namespace

const Field* ElementSpec::field(std::string_view name) const {
    return findNamed(fields, name);
}

std::optional<ElementType> ElementSpec::childType(std::string_view childTag) const {
    for (const ElementType child : children)
        if (specOf(child).tag == childTag)
            return child;
    return std::nullopt;
}

const std::vector<ElementSpec>& elementSpecs() {
    static const std::vector<ElementSpec> specs = makeSpecs();
    return specs;
}

const ElementSpec& specOf(ElementType type) {
    return elementSpecs()[static_cast<std::size_t>(type)];
}

std::string_view nameOf(FilterTarget target) {
    return specOf(ElementType::Filter).field("on")->choices[static_cast<std::size_t>(target)];
}

std::string_view nameOf(SigmoidPart part) {
    return specOf(ElementType::Influence).field("on")->choices[static_cast<std::size_t>(part)];
}

std::string_view nameOf(SignalFunction function) {
    return specOf(ElementType::Signal).field("function")->choices[static_cast<std::size_t>(function)];
}

std::string_view nameOf(Side side) {
    return specOf(ElementType::Unit).field("side")->choices[static_cast<std::size_t>(side)];
}

std::optional<SignalFunction> functionOf(ElementType type) {
    const int place = static_cast<int>(type) - static_cast<int>(ElementType::Greeting);
    return place >= 0 && type <= ElementType::Refusal ? std::optional(static_cast<SignalFunction>(place))
                                                      : std::nullopt;
}

Dimension defaultDimension(Kind kind) {
    Dimension dimension{.kind = kind};
    if (kind == Kind::Mood)
        dimension.min = -1;
    if (kind == Kind::Drive) {
        dimension.rest = dimension.max;
        dimension.envelope.shape = Shape::Steady;
    }
    return dimension;
}

} // namespace durative
