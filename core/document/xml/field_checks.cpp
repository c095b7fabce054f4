#include "core/document/xml/field_checks.h"

#include "core/base/durations.h"
#include "core/base/utf8.h"

#include <fmt/format.h>

#include <algorithm>

namespace durative {
namespace {

std::string rangeOf(const Field& field) {
    if (field.type == FieldType::Integer && field.min == -1 && field.max == 1)
        return "1, 0 or -1";
    const std::string_view noun = field.type == FieldType::Integer   ? "a whole number"
                                  : field.type == FieldType::Seconds ? "a number of seconds"
                                                                     : "a number";
    return fmt::format("{} {} {} {} {}", noun, field.excludesMin ? "above" : "from", field.min,
                       field.excludesMin ? "and up to" : "to", field.max);
}

std::string numberProblem(const Field& field, std::string_view text, double day) {
    const std::optional<double> value = numberIn(field, text, day);
    if (field.mayBeEndless && trimmed(text) == "never")
        return {};
    if (!value) {
        std::string dotted(text);
        std::ranges::replace(dotted, ',', '.');
        if (numberIn(field, dotted, day))
            return fmt::format("{} {} has a comma; write decimals with a point, as {}, and thousands with nothing",
                               field.name, inQuotes(text), inQuotes(dotted));
        return fmt::format("{} {} is not a finite number; give {}{}", field.name, inQuotes(text), rangeOf(field),
                           field.type == FieldType::Seconds ? ", or add a unit: ms, s, min, h or d" : "");
    }
    if (*value < field.min || *value > field.max || (field.excludesMin && *value == field.min) ||
        (field.type == FieldType::Integer && *value != std::round(*value)))
        return fmt::format("{} {} is out of range; give {}", field.name, inQuotes(text), rangeOf(field));
    return {};
}

std::string choiceProblem(const Field& field, std::string_view text, const std::vector<std::string_view>& choices) {
    if (std::ranges::find(choices, text) != choices.end())
        return {};
    return fmt::format("{} cannot be {}{}", field.name, inQuotes(text), advice(text, choices));
}

bool isColor(std::string_view text) {
    return text.size() == 7 && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

bool isLanguageTag(std::string_view text) {
    constexpr std::size_t longest = 32;
    return text.size() <= longest &&
           asciiLower(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

} // namespace

std::optional<double> numberIn(const Field& field, std::string_view text, double day) {
    return field.type == FieldType::Seconds ? parseSpan(text, field.name == "day" ? usualDay : day) : parseNumber(text);
}

std::string fieldProblem(const Field& field, std::string_view text, double day) {
    switch (field.type) {
    case FieldType::Name:
        if (trimmed(text).empty())
            return fmt::format("{} is empty; give a name", field.name);
        if (std::ranges::any_of(text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }))
            return fmt::format("{} {} holds a tab or a line break; remove it", field.name, inQuotes(text));
        return {};
    case FieldType::Text:
        if (field.name == "words" && trimmed(text).empty())
            return "words is empty; give a word or a few";
        if (field.name == "text" && letterCount(text) > limits::lineLetters)
            return fmt::format("text passes the limit of {} characters; split it into several lines",
                               limits::lineLetters);
        return field.name == "lang" && !isLanguageTag(text)
                   ? fmt::format("lang {} is not a language tag; write one like en, de or pt-br", inQuotes(text))
                   : "";
    case FieldType::Color:
        return isColor(text) ? ""
                             : fmt::format("{} {} is not a colour; write it as #rrggbb", field.name, inQuotes(text));
    case FieldType::Choice:
        return choiceProblem(field, text, field.choices);
    case FieldType::Flag:
        return text == "1" || text == "0" ? "" : choiceProblem(field, text, {"true", "false"});
    case FieldType::Integer:
    case FieldType::Number:
    case FieldType::Seconds:
        break;
    }
    return numberProblem(field, text, day);
}

bool isForeignName(std::string_view name) {
    return name == "xmlns" || name.find(':') != std::string_view::npos;
}

std::vector<std::string_view> checkAttributes(const XmlNode& element, const std::vector<Field>& fields,
                                              Diagnostics& diagnostics, const Dialect& dialect) {
    std::vector<std::string_view> invalid;
    for (const auto& [name, value, inherited] : element.attributes) {
        if (inherited || (value.empty() && element.base))
            continue; // checked with the base, or taken away
        if (const Field* field = findNamed(fields, name); field && field->since > dialect.format) {
            invalid.push_back(field->name);
            diagnostics.warning(
                element.origin,
                fmt::format(R"(the attribute {} of <{}> is ignored in a file of format {}; to use it, say format="{}")",
                            inQuotes(name), element.text, dialect.format, field->since));
        } else if (field) {
            if (std::string problem = fieldProblem(*field, value, dialect.day); !problem.empty()) {
                diagnostics.error(element.origin, std::move(problem));
                invalid.push_back(field->name);
            }
        } else if (!isForeignName(name)) {
            invalid.push_back(name);
            const std::string_view guess = diagnostics.warningsOverflow() ? "" : nearest(name, namesOf(fields));
            diagnostics.warning(element.origin,
                                fmt::format("unknown attribute {} of <{}> is ignored{}", inQuotes(name), element.text,
                                            guess.empty() ? "" : fmt::format("; did you mean '{}'?", guess)));
        }
    }
    for (const Field& field : fields)
        if (field.required && !element.attribute(field.name))
            diagnostics.error(element.origin, fmt::format("<{0}> has no {1}; add {1}=\"...\". {2}", element.text,
                                                          field.name, field.help));
    return invalid;
}

} // namespace durative
