#include "core/base/numbers.h"
#include "core/model/declared.h"
#include "core/model/events.h"

// An event's attributes, and whether they suit a character.

namespace durative {
namespace {

/// Calls `use` with the declarations that the event's name refers to.
template <class Use>
auto withDeclared(const EventSpec& spec, const Character& character, Use use) {
    switch (spec.name.refersTo.value_or(ElementType::Character)) {
    case ElementType::Impulse:
        return use(character.impulses);
    case ElementType::Dimension:
        return use(character.dimensions);
    case ElementType::Goal:
        return use(character.mind.goals.goals);
    case ElementType::Step:
        return use(character.mind.plan.steps);
    case ElementType::Fact:
        return use(character.mind.plan.facts);
    default:
        return use(std::vector<Impulse>());
    }
}

std::optional<double> numberOf(const Event& event, const Field& field) {
    if (const auto* number = std::get_if<double Event::*>(&field.eventMember))
        return event.**number;
    if (const auto* flag = std::get_if<bool Event::*>(&field.eventMember))
        return event.**flag ? std::optional(1.0) : std::nullopt;
    const auto* whole = std::get_if<std::optional<int> Event::*>(&field.eventMember);
    return whole ? std::optional<double>(event.**whole) : std::nullopt;
}

bool isOutOfRange(const Event& event, const Field& field) {
    const std::optional<double> number = field.name.empty() ? std::nullopt : numberOf(event, field);
    return number && !(*number >= field.min && *number <= field.max);
}

/// The dimension whose level the event's value is, if any.
const Dimension* dimensionSetBy(const Event& event, const Character& character) {
    return event.kind == EventKind::Set ? findNamed(character.dimensions, event.name) : nullptr;
}

} // namespace

std::optional<std::string> attributeOf(const Event& event, const Field& field) {
    if (field.name.empty())
        return std::nullopt;
    if (const auto* text = std::get_if<std::string Event::*>(&field.eventMember))
        return field.required || !(event.**text).empty() ? std::optional(event.**text) : std::nullopt;
    const std::optional<double> number = numberOf(event, field);
    if (!number || (number == field.fallback && field.eventMember != EventMember(&Event::value)))
        return std::nullopt;
    if (field.type == FieldType::Choice)
        return std::string(field.choices.at(static_cast<std::size_t>(*number)));
    return field.type != FieldType::Flag ? formatNumber(*number) : *number > 0 ? "true" : "false";
}

void setNumber(Event& event, const Field& field, double number) {
    if (const auto* member = std::get_if<double Event::*>(&field.eventMember))
        event.** member = number;
    else if (const auto* whole = std::get_if<std::optional<int> Event::*>(&field.eventMember))
        event.** whole = static_cast<int>(number);
    else if (const auto* flag = std::get_if<bool Event::*>(&field.eventMember))
        event.** flag = number != 0;
}

std::vector<std::string_view> namesFor(EventKind kind, const Character& character) {
    return withDeclared(specOf(kind), character, [](const auto& items) { return namesOf(items); });
}

std::string objectionToTarget(std::string_view target, const Character& character) {
    if (target.empty() || findNamed(character.people, target))
        return {};
    for (const Person& person : character.people)
        if (isOneSlipApart(target, person.name))
            return fmt::format(
                R"(unknown person {}; did you mean {}? If it is someone else, declare a <person> of that name)",
                inQuotes(target), inQuotes(person.name));
    return {};
}

std::pair<double, double> valueRange(const Event& event, const Character& character) {
    const Dimension* dimension = dimensionSetBy(event, character);
    const Field& field = specOf(event.kind).value;
    return dimension ? std::pair(dimension->min, dimension->max) : std::pair(field.min, field.max);
}

std::string objectionTo(const Event& event, const Character& character, bool advises) {
    const EventSpec& spec = specOf(event.kind);
    const auto hasIt = [&event](const auto& items) { return findNamed(items, event.name) != nullptr; };
    if (const Dimension* dimension = dimensionSetBy(event, character)) {
        if (isOutside(event.value, *dimension))
            return levelProblem(spec.value.name, event.value, *dimension);
    } else if (spec.name.refersTo && !withDeclared(spec, character, hasIt)) {
        return unknownName(specOf(*spec.name.refersTo).tag, event.name,
                           advises ? std::optional(namesFor(event.kind, character)) : std::nullopt);
    }
    const auto outside = [&event](const Field& field) {
        return fmt::format("{} {:.9g} is outside {} to {}", field.name, numberOf(event, field).value_or(0), field.min,
                           field.max);
    };
    if (isOutOfRange(event, spec.value))
        return outside(spec.value);
    for (const Field& detail : spec.details)
        if (isOutOfRange(event, detail))
            return outside(detail);
    if (std::string slip = objectionToTarget(event.target, character); !slip.empty())
        return slip;
    return spec.objection ? spec.objection(event, character) : std::string();
}

} // namespace durative
