#pragma once

#include "core/base/limits.h"
#include "core/model/character.h"

#include <optional>
#include <string_view>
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
    ImpulseEvent,
    SetEvent,
    Expectation,
    Signal,
    PosedUnit,
    Face,
    Map,
    HeldPose,
    Mark,
    Say,
    SpokenImpulse,
    // In the order of `SignalFunction`.
    Greeting,
    Emphasis,
    Question,
    Agreement,
    Refusal,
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
    // What happens to a mind in a script: see `isMindEvent`.
    HearEvent,
    GoalEvent,
    StepEvent,
    FactEvent,
    PresentEvent,
    InterruptEvent,
    ForgetEvent,
};

enum class FieldType { Name, Text, Color, Choice, Flag, Integer, Number, Seconds };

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
    /// Kept by the editors' gestures, so the inspector has no field for it.
    bool internal = false;
    /// Of a reference: its element stays, without this field, when what it names is deleted.
    bool detaches = false;
    /// Of a choice: leaving it out does not mean the first.
    bool mayBeAbsent = false;

    /// What the studio calls it.
    [[nodiscard]] std::string_view label() const {
        return name == "decay" ? "half-life" : name == "color" ? "colour" : name;
    }
    [[nodiscard]] bool isNumeric() const { return type >= FieldType::Integer; }
};

struct ElementSpec {
    ElementType type;
    std::string_view tag;
    std::vector<Field> fields;
    std::vector<ElementType> children;

    [[nodiscard]] const Field* field(std::string_view name) const;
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

constexpr bool isMindEvent(ElementType type) {
    return type >= ElementType::HearEvent && type <= ElementType::ForgetEvent;
}

/// A dimension with the defaults of its kind.
Dimension defaultDimension(Kind kind);

/// The share of a unit's weight that shows in the resting face, unless the file says otherwise.
inline constexpr double defaultRestingShare = 0.4;

} // namespace durative
