#include "core/document/xml/element_reader.h"

#include "core/base/numbers.h"

#include <fmt/format.h>

#include <algorithm>

namespace durative {

ElementReader::ElementReader(const XmlNode& element, ElementType type, Diagnostics& diagnostics)
    : _element(element), _spec(specOf(type)), _diagnostics(diagnostics),
      _invalid(checkAttributes(element, _spec.fields, diagnostics)) {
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

/// A slip or a misplaced element would change the results in silence, so it is an error. A stranger is a warning.
void ElementReader::checkChild(const XmlNode& child) const {
    const bool isWords = child.type == XmlNode::Type::Text && !trimmed(child.text).empty();
    if (isWords && type() == ElementType::SpokenImpulse)
        error("<impulse> cannot hold words; end it with />, and put it before its word");
    else if (isWords && !_spec.childType("emphasis"))
        _diagnostics.warning(origin(), fmt::format("the text {} in <{}> is ignored; put notes in <!-- -->",
                                                   inQuotes(trimmed(child.text)), _spec.tag));
    if (child.type != XmlNode::Type::Element || _spec.childType(child.text) || isForeignName(child.text))
        return;

    std::vector<std::string_view> homes;
    for (const ElementSpec& spec : elementSpecs())
        if (!functionOf(spec.type) && spec.childType(child.text))
            homes.push_back(spec.tag);
    std::vector<std::string_view> tags;
    for (const ElementType allowed : _spec.children)
        tags.push_back(specOf(allowed).tag);
    if (!homes.empty())
        _diagnostics.error(child.origin, fmt::format("<{}> cannot be inside <{}>; move it into <{}>", child.text,
                                                     _spec.tag, fmt::join(homes, "> or <")));
    else if (const std::string_view guess = nearest(child.text, tags); !guess.empty())
        _diagnostics.error(child.origin,
                           fmt::format("unknown element {}; did you mean '{}'?", inQuotes(child.text), guess));
    else
        _diagnostics.warning(child.origin,
                             fmt::format("unknown element {} in <{}> is ignored", inQuotes(child.text), _spec.tag));
}

} // namespace durative
