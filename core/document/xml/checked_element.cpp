#include "core/document/xml/checked_element.h"

#include "core/base/numbers.h"
#include "core/document/xml/field_checks.h"

#include <fmt/format.h>

namespace durative {

CheckedElement::CheckedElement(const XmlNode& element, std::vector<Field> fields, Diagnostics& diagnostics)
    : _element(element), _fields(std::move(fields)), _diagnostics(diagnostics),
      _invalid(checkAttributes(element, _fields, diagnostics)) {}

std::string CheckedElement::text(std::string_view name) const {
    const std::string* value = valid(name);
    return value ? *value : std::string();
}

std::optional<double> CheckedElement::optionalNumber(std::string_view name) const {
    const std::string* value = valid(name);
    if (!value)
        return std::nullopt;
    const Field& known = *findNamed(_fields, name);
    if (known.type == FieldType::Choice)
        return static_cast<double>(std::ranges::find(known.choices, *value) - known.choices.begin());
    if (known.type == FieldType::Flag)
        return _element.isTrue(name) ? 1 : 0;
    return parseNumber(*value);
}

double CheckedElement::number(std::string_view name) const {
    const Field* known = findNamed(_fields, name);
    return optionalNumber(name).value_or(known ? known->fallback.value_or(0) : 0);
}

std::optional<Micros> CheckedElement::time(std::string_view name) const {
    const std::optional<double> seconds = optionalNumber(name);
    return seconds ? std::optional(toMicros(*seconds)) : std::nullopt;
}

std::optional<std::size_t> CheckedElement::resolve(std::string_view name, const std::vector<std::string_view>& names,
                                                   std::string_view noun) const {
    const std::string* value = valid(name);
    if (!value)
        return std::nullopt;
    if (const auto found = std::ranges::find(names, *value); found != names.end())
        return static_cast<std::size_t>(found - names.begin());
    error(fmt::format("unknown {} {}{}", noun, inQuotes(*value),
                      _diagnostics.errorsOverflow() ? "" : advice(*value, names)));
    return std::nullopt;
}

void CheckedElement::allowChildren(const std::vector<std::string_view>& tags) const {
    for (const XmlNode& child : _element.children) {
        if (child.type == XmlNode::Type::Element && std::ranges::find(tags, child.text) == tags.end())
            _diagnostics.error(child.origin,
                               fmt::format("{} cannot be inside <{}>{}", inQuotes(child.text), _element.text,
                                           _diagnostics.errorsOverflow() ? "" : advice(child.text, tags, "remove it")));
        else if (child.type == XmlNode::Type::Text && !trimmed(child.text).empty())
            error(fmt::format("<{}> cannot hold the text {}; put notes in <!-- -->", _element.text,
                              inQuotes(trimmed(child.text))));
    }
}

const std::string* CheckedElement::valid(std::string_view name) const {
    const bool isValid = findNamed(_fields, name) && std::ranges::find(_invalid, name) == _invalid.end();
    return isValid ? _element.attribute(name) : nullptr;
}

} // namespace durative
