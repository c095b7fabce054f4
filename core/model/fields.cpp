#include "core/model/fields.h"

#include "core/model/events.h"
#include "core/model/field_makers.h"

#include <cmath>
#include <numeric>

namespace durative {
namespace {

Field shown(int order, Field field) {
    field.order = order;
    return field;
}

Field parameter(int order, Field field, ParameterSpec spec) {
    field.parameter = spec;
    return shown(order, std::move(field));
}

std::pair<double, double> restSpan(double, const Place& place) {
    return {place.dimension->min, place.dimension->max};
}

/// One at either end would fire always or never.
std::pair<double, double> thresholdSpan(double value, const Place& place) {
    return {std::lerp(place.dimension->rest, value, 0.2), std::lerp(place.dimension->min, place.dimension->max, 0.95)};
}

/// Low and high never cross, which would turn the sigmoid over.
std::pair<double, double> sigmoidEndSpan(double value, const Place& place) {
    const double middle = std::midpoint(place.filter->sigmoid.low, place.filter->sigmoid.high);
    const double inwards = std::lerp(value, middle, 0.95);
    return value < middle ? std::pair(value - 0.5, inwards) : std::pair(inwards, value + 1);
}

/// Adds an element for each tag of the table of events, and lets a script hold it.
void addEventElements(std::vector<ElementSpec>& specs, const Field& at) {
    std::vector<ElementType> types;
    for (const EventSpec& kind : eventSpecs()) {
        const std::span<const EventSpec> sharing = eventSpecsOf(kind.tag);
        if (&kind != sharing.data())
            continue;
        std::vector<Field> all{at, kind.name};
        for (const EventSpec& other : sharing)
            all.push_back(other.value);
        all.insert(all.end(), kind.details.begin(), kind.details.end());
        std::erase_if(all, [](const Field& field) { return field.name.empty(); });
        types.push_back(static_cast<ElementType>(specs.size()));
        specs.push_back({types.back(), kind.tag, std::move(all), {}, kind.since});
    }
    std::vector<ElementType>& inScript = specs[static_cast<std::size_t>(ElementType::Script)].children;
    inScript.insert(inScript.begin(), types.begin(), types.end());
    specs[static_cast<std::size_t>(ElementType::Option)].children = inScript;
}

/// Adds the fields that many elements have.
void addCommonFields(ElementSpec& spec) {
    using namespace fields;
    using E = ElementType;
    const bool isNamed = std::ranges::any_of(spec.fields, &Field::declaresName);
    if (isNamed || std::ranges::count(std::array{E::Character, E::Effect, E::Bound, E::Reply}, spec.type) > 0)
        spec.fields.push_back(shown(200, plain("description", FieldType::Text, "What it is for, in your own words.")));
    if (isNamed)
        spec.fields.push_back(shown(
            201, ofFormat2(plain(
                     "was", FieldType::Text,
                     "Its former names, with commas between, by which saved games and other files still find it."))));
    if (spec.type != E::Character)
        spec.fields.push_back(internal(plain("removed", FieldType::Flag, "Takes away what the base has.")));
}

std::vector<Field> faceFields() {
    using namespace fields;
    std::vector<Field> all{
        choice("look", {lookNames.begin(), lookNames.end()}, "The look of the built-in figure, and the voice."),
        fraction("skin", {}, "The tone of its skin or fur, from 0, the lightest, to 1."),
        plain("avatar", FieldType::Text, "A glTF or VRM file to show instead, relative to this file.")};
    for (const Field& field :
         {orNone(choice("hair", {hairNames.begin(), hairNames.end()}, "The style of its hair.")),
          plain("hair-color", FieldType::Color, "The colour of its hair or fur, as #rrggbb."),
          plain("eye-color", FieldType::Color, "The colour of its eyes."),
          plain("clothes-color", FieldType::Color, "The colour of its clothes."),
          fraction("age", 0, "How much older it is than its look, from 0 to 1."),
          within(-1, 1, number("build", 0, "From -1, slight, to 1, heavy.")),
          plain("jewellery", FieldType::Flag, "Whether it wears the jewellery of its look."),
          choice("framing", {"portrait", "body"}, "Whether pictures show the head, or the body down to the hands."),
          within(0, 2, number("posture", 1, "How far emotions bend the body and turn the head.")),
          plain("voice", FieldType::Text, "One of Piper's voices, which is used where it is installed.")})
        all.push_back(ofFormat2(field));
    return all;
}

std::vector<ElementSpec> makeSpecs() {
    using namespace fields;
    using E = ElementType;
    const Field format{.name = "format",
                       .type = FieldType::Integer,
                       .help = "The version of the file format.",
                       .fallback = limits::formatVersion,
                       .min = 1,
                       .internal = true};
    const Field x = internal(number("x", {}, "Its place in the network editor, from the left."));
    const Field y = internal(number("y", {}, "Its place in the network editor, from the top."));
    const Field muted = plain("muted", FieldType::Flag, "Switches it off without losing its values.");
    const Field locked = internal(plain("locked", FieldType::Text, "What tuning must not change."));
    Field valenceValue = required(internal(valence("The valence that it stands for.")));
    valenceValue.name = "value";
    const Field at = required(seconds("at", {}, "When it happens, from the start of the script."));
    const EventSpec& impulse = specOf(EventKind::Impulse);
    const EventSpec& set = specOf(EventKind::Set);
    const Field label = *findNamed(impulse.details, "label");
    std::vector<Field> ofSpokenImpulse{impulse.name, impulse.value};
    ofSpokenImpulse.insert(ofSpokenImpulse.end(), impulse.details.begin(), impulse.details.end());
    ofSpokenImpulse.insert(std::ranges::find(ofSpokenImpulse, "label", &Field::name),
                           within(-limits::magnitude, limits::magnitude,
                                  seconds("offset", 0, "How long after the start of its word it comes.")));
    const Field au = required(plain("au", FieldType::Integer, "The number of a FACS action unit."));
    const Field side = choice("side", {"both", "left", "right"}, "The side of the character's own face.");
    const Field weight = fraction("weight", 1, "How far it contracts at full strength.");
    const Field lang = plain("lang", FieldType::Text, "The language of the voice, such as en, de or pt-br.");
    const Field rate = within(0.5, 2, number("rate", 1, "The pace of its words: 2 is twice as fast."));
    const Field id =
        ofFormat2(plain("id", FieldType::Text, "What the game calls this line, for its own audio and translations."));
    const Field audio = ofFormat2(plain("audio", FieldType::Text, "Its recording, relative to this file."));
    const Field times = ofFormat2(internal(plain("times", FieldType::Text, "When each word starts and stops.")));
    const Field lips = ofFormat2(internal(plain("lips", FieldType::Text, "When each shape of the mouth starts.")));
    const Field aligned =
        ofFormat2(internal(plain("aligned", FieldType::Text, "Which words and which file the times are for.")));
    const std::vector<Text> functions{"greeting", "emphasis", "question", "agreement", "refusal"};
    const std::vector<E> inLine{E::SpokenImpulse, E::Greeting, E::Emphasis, E::Question, E::Agreement, E::Refusal};
    std::vector<ElementSpec> specs{
        {E::Character,
         "character",
         {format, plain("name", FieldType::Text, "What the character is called."),
          ofFormat2(positive(seconds("day", usualDay,
                                     "How long a day of the game lasts, which times can then be given in, as in 3d."))),
          internal(plain("extends", FieldType::Text, "The file that it inherits from."))},
         {E::Face,  E::Impulse,    E::Valence, E::Dimension,   E::Person, E::Trait, E::State,
          E::Reply, E::Expression, E::Signal,  E::TextSection, E::Goals,  E::Group, E::Plan,
          E::Focus, E::Memory,     E::Drives,  E::Preset,      E::Bound,  E::Script}},
        {E::Impulse,
         "impulse",
         {declaredName("What scripts and buttons call this impulse."),
          valence("Whether it is good (1), bad (-1) or neither (0)."),
          ofFormat2(fraction("habituation", 0,
                             "How much it wears thin each time that it comes from the same person and cause.")),
          ofFormat2(orNever(
              positive(seconds("recovery", endless, "How long it takes to get half of its lost strength back.")))),
          x, y},
         {}},
        {E::Valence, "valence", {valenceValue, x, y}, {}},
        {E::Dimension,
         "dimension",
         {shown(5, declaredName("What this state is called.")),
          shown(6, choice("kind", {"activation", "emotion", "mood", "drive"},
                          "Its timescale: sets the defaults and the lane of the plots.")),
          shown(6, ofFormat2(plain("directed", FieldType::Flag,
                                   "It is felt towards someone, with a level for each person."))),
          number("min", {}, "The level never goes below this."), number("max", {}, "The level never goes above this."),
          parameter(7, number("rest", {}, "Where the level settles: a personality trait."),
                    {.member = [](Dimension& its) -> double& { return its.rest; }, .span = restSpan}),
          parameter(1, seconds("onset", 0, "How long a stimulus takes to reach its peak."),
                    {.member = [](Dimension& its) -> double& { return its.envelope.onset; }}),
          parameter(2, seconds("sustain", 0, "How long a stimulus stays at its peak."),
                    {.member = [](Dimension& its) -> double& { return its.envelope.sustain; }}),
          parameter(3,
                    required(orNever(
                        positive(seconds("decay", {}, "The half-life: how long a stimulus takes to fade to half.")))),
                    {.member = [](Dimension& its) -> double& { return its.envelope.decay; }}),
          shown(4, choice("shape", {"exponential", "linear", "gaussian", "steady"}, "How a stimulus fades.")),
          parameter(9, number("threshold", {}, "An impulse that takes the level this high fires an activation."),
                    {.member = [](Dimension& its) -> double& {
                         return its.threshold ? *its.threshold : its.threshold.emplace();
                     },
                     .span = thresholdSpan,
                     .onlyFires = true}),
          parameter(10, seconds("refractory", 0, "The least time between two activations."),
                    {.member = [](Dimension& its) -> double& { return its.refractory; }, .onlyFires = true}),
          shown(8, optionalReference(
                       "expression", E::Expression,
                       "What the face shows for its activations. An emotion, mood or drive also tints the resting face "
                       "with it.")),
          shown(8, plain("color", FieldType::Color, "Its colour in the studio, as #rrggbb.")), x, y, locked},
         {E::Effect}},
        {E::Effect,
         "effect",
         {reference("impulse", E::Impulse, "The impulse that it answers."),
          valence("It answers every impulse of this valence."),
          parameter(1, number("gain", 1, "The size of its stimuli. A negative gain inhibits."),
                    {.member = [](Effect& its) -> double& { return its.gain; }, .mostStronger = 4}),
          ofFormat2(choice("toward", {"target", "all"},
                           "In a directed dimension: whether it reaches whoever did it, or everyone known.")),
          muted, locked},
         {E::Filter}},
        {E::Filter,
         "filter",
         {choice("on", {"peak", "onset", "sustain", "decay"}, "What it scales in a stimulus."),
          parameter(4, number("low", 0, "What the sigmoid gives far below its midpoint."),
                    {.member = [](Filter& its) -> double& { return its.sigmoid.low; }, .span = sigmoidEndSpan}),
          parameter(1, number("high", 1, "What the sigmoid gives far above its midpoint."),
                    {.member = [](Filter& its) -> double& { return its.sigmoid.high; }, .span = sigmoidEndSpan}),
          parameter(2, number("midpoint", 0.5, "The intensity at which the sigmoid is half way."),
                    {.member = [](Filter& its) -> double& { return its.sigmoid.midpoint; },
                     .span = [](double value, const Place&) { return std::pair(value - 1, value + 1); }}),
          parameter(
              3, number("slope", 8, "How sharply the sigmoid rises."),
              {.member = [](Filter& its) -> double& { return its.sigmoid.slope; }, .mostWeaker = 4, .mostStronger = 4}),
          locked},
         {E::Influence}},
        {E::Influence,
         "influence",
         {required(reference("from", E::Dimension, "The dimension whose level moves the sigmoid.")),
          choice("on", {"low", "high", "midpoint", "slope"}, "The part of the sigmoid that it moves."),
          parameter(1, required(number("gain", {}, "How far it moves that part, for each unit of level.")),
                    {.member = [](Influence& its) -> double& { return its.gain; }, .mostStronger = 4}),
          muted, locked},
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
        {E::PresetSet, "set", {set.name, set.value, *findNamed(set.details, "target")}, {}},
        {E::Bound,
         "bound",
         {required(levelReference("dimension", "The dimension or group that is bounded.")),
          ofFormat2(someone("target", "Of a directed level: the one person that it is about. Without one, everyone.")),
          number("min", {}, "The level should stay above this."),
          number("max", {}, "The level should stay below this."),
          seconds("grace", 0, "How long the level may stay outside.")},
         {}},
        {E::Script,
         "script",
         {format, plain("name", FieldType::Name, "What this script is called."),
          seconds("duration", {}, "How long it runs."), lang},
         {E::Say, E::HeldPose, E::Mark, E::Choice, E::Expectation}},
        {E::Expectation,
         "expect",
         {at, reference("preset", E::Preset, "It applies under this preset only."),
          reference("activation", E::Dimension, "The dimension that should fire, or not."),
          plain("fires", FieldType::Flag, "Whether it should fire."),
          reference("dimension", E::Dimension, "The dimension whose level is expected."),
          ofFormat2(reference("state", E::State, "The state that it should be in.")),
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
        {E::Face, "face", faceFields(), {E::Map, E::Gesture}},
        {E::Map,
         "map",
         {required(plain("control", FieldType::Text, "An action unit, a viseme or a built-in expression.")),
          plain("shape", FieldType::Text, "The avatar's shape that it drives. Without one, it drives nothing."),
          number("weight", 1, "How far the shape moves at full strength.")},
         {}},
        {E::Gesture,
         "gesture",
         {required(choice("name", {gestureNames.begin(), gestureNames.end()}, "Which of the built-in gestures it is.")),
          orNone(choice("when", {occasionNames.begin(), occasionNames.end()},
                        "The focus mode or the emotion that calls for it, or speech.")),
          within(0, 2, number("size", 1, "How large its movements are. 0 leaves it out."))},
         {},
         2},
        {E::HeldPose,
         "pose",
         {at, required(positive(seconds("duration", {}, "How long it lasts before it is let go."))),
          within(0.05, limits::magnitude, seconds("attack", HeldPose().attack, "How long it takes to form.")),
          within(0.05, limits::magnitude, seconds("release", HeldPose().release, "How long it takes to let go.")),
          label},
         {E::PosedUnit}},
        {E::Mark, "mark", {at}, {}},
        {E::Choice, "choice", {plain("name", FieldType::Text, "What is being decided.")}, {E::Option}, 2},
        {E::Option, "option", {required(plain("name", FieldType::Text, "What the player chooses."))}, {}, 2},
        {E::Say,
         "say",
         {at, lang, rate, id, audio, times, lips, aligned,
          ofFormat2(reference("state", E::State, "It is said only in this state.")),
          ofFormat2(optionalReference("unless", E::State, "It is not said in this state.")),
          ofFormat2(someone("target", "Whom that state is towards. Without one, whoever was last dealt with."))},
         inLine},
        {E::SpokenImpulse, "impulse", ofSpokenImpulse, {}},
    };
    for (const Text function : functions)
        specs.push_back({static_cast<E>(specs.size()), function, {impulse.value}, inLine});
    std::ranges::move(mindExpectationFields(),
                      std::back_inserter(specs[static_cast<std::size_t>(E::Expectation)].fields));
    std::ranges::move(companionSpecs({lang, rate, id, audio, times, lips, aligned}, {inLine.begin() + 1, inLine.end()}),
                      std::back_inserter(specs));
    std::ranges::move(mindSpecs(), std::back_inserter(specs));
    addEventElements(specs, at);
    std::ranges::for_each(specs, addCommonFields);
    return specs;
}

} // namespace

const Field* ElementSpec::field(std::string_view name) const {
    return findNamed(fields, name);
}

std::vector<std::string_view> ElementSpec::shownFields() const {
    std::vector<std::string_view> names;
    for (const Field& any : fields)
        if (!any.internal)
            names.push_back(any.name);
    std::ranges::stable_sort(names, {}, [this](std::string_view name) { return field(name)->order; });
    return names;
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
