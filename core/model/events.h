#pragma once

#include "core/model/fields.h"

// The one table of what can happen to a character. Files, live orders, EmotionML, validation and the timeline follow
// it. A new kind needs its `EventKind`, its row in events.cpp, the schema and docs/reference/files.md; `Mind::takeIn`
// gives it its effect.

namespace durative {

/// An entry of the timeline's menu, and the event that it adds.
struct EventOffer {
    std::string_view text;
    double value = 1;
    /// Unless the name is one of the character's: then it is offered for each that suits.
    std::string_view name;
};

struct EventSpec {
    EventKind kind;
    /// Its element in a script, and its word in a live order. Kinds that share one are neighbours, and differ only in
    /// their `value`.
    std::string_view tag;
    /// The attributes that hold `Event::name` and `Event::value`. One that it lacks has no name.
    Field name;
    Field value;
    std::vector<Field> details;
    /// Its value holds until the next, so a fader may send it, and only the latest matters.
    bool slides = false;
    /// What else the character may have against it. It is asked only if the name is known.
    std::string (*objection)(const Event&, const Character&) = nullptr;

    /// For the timeline: {0} is its name, or `unnamed` where that is empty, and {1} its value.
    std::string_view words = "{0} {1:.2f}";
    std::string_view wordsAtZero;
    std::string_view unnamed;
    std::string_view lane = "News";
    std::vector<EventOffer> offers;
    /// Whether it can matter to such a mind. Null for any.
    bool (*matters)(const Faculties&) = nullptr;
    /// The format that brought it.
    int since = 1;

    /// Its tag, with the value's attribute where the tag is shared: "goal-outcome".
    [[nodiscard]] std::string key() const;
};

/// In the order of `EventKind`.
const std::vector<EventSpec>& eventSpecs();
const EventSpec& specOf(EventKind kind);
/// Those with this tag; none where it is no event's.
std::span<const EventSpec> eventSpecsOf(std::string_view tag);

/// The kind among `eventSpecsOf(tag)` whose value is given. Null unless that decides it.
template <class IsGiven>
const EventSpec* chosenAmong(std::span<const EventSpec> kinds, IsGiven isGiven) {
    const auto hasValue = [&](const EventSpec& kind) { return kinds.size() == 1 || isGiven(kind.value.name); };
    return std::ranges::count_if(kinds, hasValue) == 1 ? &*std::ranges::find_if(kinds, hasValue) : nullptr;
}

/// An attribute as a file spells it. Nothing where it can be left out.
std::optional<std::string> attributeOf(const Event& event, const Field& field);
/// A choice is its place among the choices, and a flag is 0 or 1. A whole number must be within the field's range.
void setNumber(Event& event, const Field& field, double number);

/// The names of the character that an event of this kind may refer to.
std::vector<std::string_view> namesFor(EventKind kind, const Character& character);
/// Why a name that stands for someone is probably a slip for a declared person's; empty where it is not.
std::string objectionToTarget(std::string_view target, const Character& character);

/// The least and the greatest value that the event may have.
std::pair<double, double> valueRange(const Event& event, const Character& character);

/// Why the character cannot take it in; empty where it can. Advice on a misspelt name takes long.
std::string objectionTo(const Event& event, const Character& character, bool advises = true);

inline bool suits(const Event& event, const Character& character) {
    return objectionTo(event, character, false).empty();
}

/// A few words for it, such as "job 0.70".
std::string wordsFor(const Event& event);

} // namespace durative
