#pragma once

#include "core/model/fields.h"

// What the files that make up the table of fields share.

namespace durative::fields {

using Text = std::string_view;

inline Field required(Field field) {
    field.required = true;
    return field;
}

inline Field declaredName(Text help) {
    return {.name = "name", .type = FieldType::Name, .help = help, .required = true};
}

inline Field reference(Text name, ElementType to, Text help) {
    return {.name = name, .type = FieldType::Name, .help = help, .refersTo = to};
}

inline Field optionalReference(Text name, ElementType to, Text help) {
    Field field = reference(name, to, help);
    field.detaches = true;
    return field;
}

inline Field plain(Text name, FieldType type, Text help) {
    return {.name = name, .type = type, .help = help};
}

/// Names a dimension or a group.
inline Field levelReference(Text name, Text help) {
    Field field = reference(name, ElementType::Dimension, help);
    field.mayName = ElementType::Group;
    return field;
}

/// Any text, which may be a declared person's name.
inline Field someone(Text name, Text help) {
    return {.name = name, .type = FieldType::Text, .help = help, .mayName = ElementType::Person};
}

inline Field orNever(Field field) {
    field.mayBeEndless = true;
    return field;
}

inline Field ofFormat2(Field field) {
    field.since = 2;
    return field;
}

inline Field choice(Text name, std::vector<Text> choices, Text help) {
    return {.name = name, .type = FieldType::Choice, .help = help, .choices = std::move(choices)};
}

inline Field orNone(Field field) {
    field.mayBeAbsent = true;
    return field;
}

inline Field number(Text name, std::optional<double> fallback, Text help) {
    return {.name = name, .help = help, .fallback = fallback};
}

inline Field fraction(Text name, std::optional<double> fallback, Text help) {
    return {.name = name, .help = help, .fallback = fallback, .min = 0, .max = 1};
}

inline Field seconds(Text name, std::optional<double> fallback, Text help) {
    return {.name = name, .type = FieldType::Seconds, .help = help, .fallback = fallback, .min = 0};
}

inline Field valence(Text help) {
    return {.name = "valence", .type = FieldType::Integer, .help = help, .min = -1, .max = 1};
}

inline Field within(double min, double max, Field field) {
    field.min = min;
    field.max = max;
    return field;
}

inline Field positive(Field field) {
    field.excludesMin = true;
    return field;
}

inline Field internal(Field field) {
    field.internal = true;
    return field;
}

/// The attributes of `<expect>` that are about the mind.
std::vector<Field> mindExpectationFields();

/// Those from `ElementType::Person` to `Reply`. A reply has these fields of a line, and these signals.
std::vector<ElementSpec> companionSpecs(const std::vector<Field>& ofLine, const std::vector<ElementType>& signals);

/// Those from `ElementType::TextSection` up to the events.
std::vector<ElementSpec> mindSpecs();

} // namespace durative::fields
