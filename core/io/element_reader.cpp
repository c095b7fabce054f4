#include "core/io/element_reader.h"

#include "core/io/numbers.h"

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

std::string numberProblem(const Field& field, std::string_view text) {
    const std::optional<double> value = parseNumber(text);
    if (!value) {
        std::string dotted(text);
        std::ranges::replace(dotted, ',', '.');
        if (parseNumber(dotted))
            return fmt::format("{} {} has a comma; write decimals with a point, as {}, and thousands with nothing",
                               field.name, inQuotes(text), inQuotes(dotted));
        return fmt::format("{} {} is not a finite number; give {}", field.name, inQuotes(text), rangeOf(field));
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

/// Namespaced names belong to other tools, such as `xsi:noNamespaceSchemaLocation`.
bool isForeign(std::string_view name) {
    return name == "xmlns" || name.find(':') != std::string_view::npos;
}

} // namespace

std::string fieldProblem(const Field& field, std::string_view text) {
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
        if (field.name == "text" && std::ranges::count_if(text, startsLetter) > limits::lineLetters)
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
    return numberProblem(field, text);
}

ElementReader::ElementReader(const XmlNode& element, ElementType type, Diagnostics& diagnostics)
    : _element(element), _spec(specOf(type)), _diagnostics(diagnostics) {
    checkAttributes();
    for (const XmlNode& child : element.children)
        checkChild(child);
}

std::string ElementReader::text(std::string_view name) const {
    const std::string* value = valid(name);
    return value ? *value : std::string();
}

std::optional<double> ElementReader::optionalNumber(std::string_view name) const {
    const std::string* value = valid(name);
    return value ? parseNumber(*value) : std::nullopt;
}

double ElementReader::number(std::string_view name) const {
    const std::optional<double> value = optionalNumber(name);
    return value ? *value : _spec.field(name)->fallback.value_or(0);
}

std::optional<int> ElementReader::integer(std::string_view name) const {
    const std::optional<double> value = optionalNumber(name);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<bool> ElementReader::flag(std::string_view name) const {
    return valid(name) ? std::optional(_element.isTrue(name)) : std::nullopt;
}

const std::string* ElementReader::valid(std::string_view name) const {
    return std::ranges::find(_invalid, name) == _invalid.end() ? _element.attribute(name) : nullptr;
}

void ElementReader::checkAttributes() {
    for (const auto& [name, value, inherited] : _element.attributes) {
        if (inherited || (value.empty() && _element.base))
            continue; // checked with the base, or taken away
        if (const Field* field = _spec.field(name)) {
            if (std::string problem = fieldProblem(*field, value); !problem.empty()) {
                error(std::move(problem));
                _invalid.push_back(field->name);
            }
        } else if (!isForeign(name)) {
            const std::string_view guess = _diagnostics.warningsOverflow() ? "" : nearest(name, namesOf(_spec.fields));
            _diagnostics.warning(origin(),
                                 fmt::format("unknown attribute {} of <{}> is ignored{}", inQuotes(name), _spec.tag,
                                             guess.empty() ? "" : fmt::format("; did you mean '{}'?", guess)));
        }
    }
    for (const Field& field : _spec.fields)
        if (field.required && !has(field.name))
            error(fmt::format("<{0}> has no {1}; add {1}=\"...\". {2}", _spec.tag, field.name, field.help));
}

/// A file from before the mind may use one of its tags for a note of its own, which then has nothing else of ours.
bool ElementReader::isOwnNote(const XmlNode& child) const {
    const std::optional<ElementType> named = isLateAddition(type()) ? std::nullopt : _spec.childType(child.text);
    if (!named || *named < ElementType::TextSection)
        return false;
    const ElementSpec& spec = specOf(*named);
    return std::ranges::any_of(spec.fields, &Field::required) &&
           std::ranges::none_of(spec.fields,
                                [&](const Field& field) { return field.required && child.attribute(field.name); }) &&
           std::ranges::none_of(child.children,
                                [&](const XmlNode& inner) { return spec.childType(inner.text).has_value(); }) &&
           !child.isRemoved();
}

/// A slip or a misplaced element would change the results in silence, so it is an error. A stranger is a warning.
void ElementReader::checkChild(const XmlNode& child) const {
    const bool isWords = child.type == XmlNode::Type::Text && !trimmed(child.text).empty();
    if (isWords && type() == ElementType::SpokenImpulse)
        error("<impulse> cannot hold words; end it with />, and put it before its word");
    else if (isWords && !_spec.childType("emphasis"))
        _diagnostics.warning(origin(), fmt::format("the text {} in <{}> is ignored; put notes in <!-- -->",
                                                   inQuotes(trimmed(child.text)), _spec.tag));
    if (child.type == XmlNode::Type::Element && isOwnNote(child))
        _diagnostics.warning(
            child.origin,
            fmt::format(
                "<{}> is ignored, as it has no {}", child.text,
                std::ranges::find_if(specOf(_spec.childType(child.text).value()).fields, &Field::required)->name));
    if (child.type != XmlNode::Type::Element || _spec.childType(child.text) || isForeign(child.text))
        return;

    std::vector<std::string_view> homes;
    bool wasKnown = false;
    for (const ElementSpec& spec : elementSpecs()) {
        if (const auto home = functionOf(spec.type) ? std::nullopt : spec.childType(child.text)) {
            homes.push_back(spec.tag);
            wasKnown = wasKnown || !isLateAddition(*home);
        }
    }
    std::vector<std::string_view> tags;
    for (const ElementType allowed : _spec.children)
        tags.push_back(specOf(allowed).tag);
    const auto report = [&](bool isError, std::string message) {
        if (isError || isLateAddition(type()))
            _diagnostics.error(child.origin, std::move(message));
        else
            _diagnostics.warning(child.origin, std::move(message));
    };

    if (!homes.empty())
        report(wasKnown, fmt::format("<{}> cannot be inside <{}>; move it into <{}>", child.text, _spec.tag,
                                     fmt::join(homes, "> or <")));
    else if (const std::string_view guess = nearest(child.text, tags); !guess.empty())
        report(!isLateAddition(_spec.childType(guess).value()),
               fmt::format("unknown element {}; did you mean '{}'?", inQuotes(child.text), guess));
    else
        _diagnostics.warning(child.origin,
                             fmt::format("unknown element {} in <{}> is ignored", inQuotes(child.text), _spec.tag));
}

} // namespace durative
