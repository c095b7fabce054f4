#pragma once

#include "core/base/limits.h"
#include "core/model/character.h"

#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

// The one table of what a file may hold. Reading and tooltips follow it, and tests hold the schema and the manual to
// it.

namespace durative {

enum class ElementType {
    Character,
    Impulse,
    Valence,
    Dimension,
    Effect,
    Filter,
    Influence,
    Expression,
    Unit,
    Preset,
    PresetSet,
    Bound,
    Script,
    Expectation,
    Signal,
    PosedUnit,
    Face,
    Map,
    Gesture,
    HeldPose,
    Mark,
    Choice,
    Option,
    Say,
    SpokenImpulse,
    // In the order of `SignalFunction`.
    Greeting,
    Emphasis,
    Question,
    Agreement,
    Refusal,
    // Of format 2.
    Person,
    PersonalRest,
    State,
    When,
    Trait,
    Scales,
    Shifts,
    Reply,
    // The mind's sections.
    TextSection,
    TextReaction,
    Phrase,
    Goals,
    Goal,
    GoalReaction,
    Group,
    Input,
    Plan,
    Fact,
    Step,
    Needs,
    Gives,
    Undoes,
    Focus,
    Mode,
    Memory,
    Concern,
    Drives,
    Drive,
    // The tags of events.h, in their order. Those after these three are only numbered.
    ImpulseEvent,
    SetEvent,
    ReleaseEvent,
};

enum class FieldType { Name, Text, Color, Choice, Flag, Integer, Number, Seconds };

/// Where an event keeps an attribute.
using EventMember =
    std::variant<std::monostate, std::string Event::*, double Event::*, std::optional<int> Event::*, bool Event::*>;

template <class Element>
using NumberIn = double& (*)(Element&);

/// What makes a number of the network one that can be swept, locked and tuned.
struct ParameterSpec {
    std::variant<NumberIn<Dimension>, NumberIn<Effect>, NumberIn<Filter>, NumberIn<Influence>, NumberIn<Trait>> member;
    /// The least and the most that tuning may make of a value. Without it, tuning multiplies the value.
    std::pair<double, double> (*span)(double value, const Place& place) = nullptr;
    /// By how many times at most.
    double mostWeaker = 10;
    double mostStronger = 10;
    /// It changes no level, and counts only in a dimension that has a threshold.
    bool onlyFires = false;
};

struct Field {
    std::string_view name;
    FieldType type = FieldType::Number;
    std::string_view help;
    bool required = false;
    /// The default of a numeric field, where it does not depend on other values.
    std::optional<double> fallback;
    double min = -limits::magnitude;
    double max = limits::magnitude;
    bool excludesMin = false;
    /// In the order of the matching enumeration.
    std::vector<std::string_view> choices;
    /// What a `Name` refers to, unless it declares the name.
    std::optional<ElementType> refersTo;
    /// What else it may name: a group in place of a dimension, or a person where any text will do.
    std::optional<ElementType> mayName;
    /// Of a duration: it may be "never".
    bool mayBeEndless = false;
    /// The format that brought it. An older file's attribute of this name is its author's own, and is ignored.
    int since = 1;
    /// Kept by the editors' gestures, so the inspector has no field for it.
    bool internal = false;
    /// Of a reference: its element stays, without this field, when what it names is deleted.
    bool detaches = false;
    /// Of a choice: leaving it out does not mean the first.
    bool mayBeAbsent = false;
    /// The inspector shows the lowest first, and equal ones as they are listed.
    int order = 100;
    EventMember eventMember;
    std::optional<ParameterSpec> parameter;

    /// What the studio calls it.
    [[nodiscard]] std::string_view label() const {
        return name == "decay" ? "half-life" : name == "color" ? "colour" : name;
    }
    [[nodiscard]] bool names(ElementType other) const { return refersTo == other || mayName == other; }
    /// Whether it declares its element's name, and does not refer to another's.
    [[nodiscard]] bool declaresName() const { return type == FieldType::Name && !refersTo; }
    [[nodiscard]] bool isNumeric() const { return type >= FieldType::Integer; }
};

struct ElementSpec {
    ElementType type;
    std::string_view tag;
    std::vector<Field> fields;
    std::vector<ElementType> children;
    /// The format that brought it, as for a field.
    int since = 1;

    [[nodiscard]] const Field* field(std::string_view name) const;
    /// The names of those that are not internal, in the inspector's order.
    [[nodiscard]] std::vector<std::string_view> shownFields() const;
    /// The type that an element with this tag has inside this one.
    [[nodiscard]] std::optional<ElementType> childType(std::string_view childTag) const;
};

const std::vector<ElementSpec>& elementSpecs();
const ElementSpec& specOf(ElementType type);

/// As files spell them.
std::string_view nameOf(FilterTarget target);
std::string_view nameOf(SigmoidPart part);
std::string_view nameOf(SignalFunction function);
std::string_view nameOf(Side side);

/// The function that a tag inside a line marks.
std::optional<SignalFunction> functionOf(ElementType type);

/// Whether it is an event directly in a script.
constexpr bool isEvent(ElementType type) {
    return type >= ElementType::ImpulseEvent;
}

/// A dimension with the defaults of its kind.
Dimension defaultDimension(Kind kind);

/// The share of a unit's weight that shows in the resting face, unless the file says otherwise.
inline constexpr double defaultRestingShare = 0.4;

} // namespace durative
