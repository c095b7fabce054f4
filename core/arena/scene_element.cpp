#include "core/arena/scene_element.h"

#include "core/io/element_reader.h"
#include "core/io/numbers.h"

#include <fmt/format.h>

namespace durative {

SceneElement::SceneElement(const XmlNode& element, std::vector<Field> fields, Diagnostics& diagnostics)
    : _element(element), _fields(std::move(fields)), _diagnostics(diagnostics) {
    for (const XmlAttribute& attribute : element.attributes) {
        if (const Field* known = field(attribute.name)) {
            if (std::string problem = fieldProblem(*known, attribute.value); !problem.empty())
                error(std::move(problem));
        } else if (attribute.name != "xmlns" && attribute.name.find(':') == std::string::npos) {
            diagnostics.warning(
                element.origin,
                fmt::format("unknown attribute {} of <{}> is ignored{}", inQuotes(attribute.name), element.text,
                            diagnostics.warningsOverflow() ? "" : advice(attribute.name, namesOf(_fields))));
        }
    }
    for (const Field& known : _fields)
        if (known.required && !element.attribute(known.name))
            error(fmt::format("<{0}> has no {1}; add {1}=\"...\". {2}", element.text, known.name, known.help));
}

std::string SceneElement::text(std::string_view name) const {
    const std::string* value = valid(name);
    return value ? *value : std::string();
}

std::optional<double> SceneElement::optionalNumber(std::string_view name) const {
    const std::string* value = valid(name);
    if (!value)
        return std::nullopt;
    const Field& known = *field(name);
    if (known.type == FieldType::Choice)
        return static_cast<double>(std::ranges::find(known.choices, *value) - known.choices.begin());
    if (known.type == FieldType::Flag)
        return _element.isTrue(name) ? 1 : 0;
    return parseNumber(*value);
}

double SceneElement::number(std::string_view name) const {
    const Field* known = field(name);
    return optionalNumber(name).value_or(known ? known->fallback.value_or(0) : 0);
}

const Field* SceneElement::field(std::string_view name) const {
    return findNamed(_fields, name);
}

const std::string* SceneElement::valid(std::string_view name) const {
    const Field* known = field(name);
    const std::string* value = known ? _element.attribute(name) : nullptr;
    return value && fieldProblem(*known, *value).empty() ? value : nullptr;
}

void requireChildren(const XmlNode& element, const std::vector<std::string_view>& tags, Diagnostics& diagnostics) {
    for (const XmlNode& child : element.children)
        if (child.type == XmlNode::Type::Element && std::ranges::find(tags, child.text) == tags.end())
            diagnostics.error(child.origin,
                              fmt::format("{} cannot be inside <{}>{}", inQuotes(child.text), element.text,
                                          diagnostics.errorsOverflow() || tags.empty()
                                              ? ""
                                              : advice(child.text, tags, "; remove it")));
}

} // namespace durative
