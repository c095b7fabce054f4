#include "core/document/xml/element_reader.h"

#include "core/base/numbers.h"

#include <fmt/format.h>

#include <algorithm>

namespace durative {

ElementReader::ElementReader(const XmlNode& element, ElementType type, Diagnostics& diagnostics, const Dialect& dialect)
    : _element(element), _spec(specOf(type)), _diagnostics(diagnostics), _dialect(dialect),
      _invalid(checkAttributes(element, _spec.fields, diagnostics, dialect)) {
    for (const XmlNode& child : element.children)
        checkChild(child);
}

ElementReader::ElementReader(const XmlNode& element, std::vector<Field> fields, Diagnostics& diagnostics,
                             const Dialect& dialect)
    : _element(element), _ownSpec(std::make_unique<ElementSpec>(ElementSpec{.fields = std::move(fields)})),
      _spec(*_ownSpec), _diagnostics(diagnostics), _dialect(dialect),
      _invalid(checkAttributes(element, _spec.fields, diagnostics, dialect)) {}

std::string ElementReader::text(std::string_view name) const {
    const std::string* value = valid(name);
    return value ? *value : std::string();
}

std::optional<double> ElementReader::optionalNumber(std::string_view name) const {
    const std::string* value = valid(name);
    const Field* known = value ? _spec.field(name) : nullptr;
    if (!known)
        return std::nullopt;
    if (known->type == FieldType::Choice)
        return static_cast<double>(std::ranges::find(known->choices, *value) - known->choices.begin());
    if (known->type == FieldType::Flag)
        return _element.isTrue(name) ? 1 : 0;
    return numberIn(*known, *value, _dialect.day);
}

double ElementReader::number(std::string_view name) const {
    if (const std::optional<double> value = optionalNumber(name))
        return *value;
    const Field* known = _spec.field(name);
    return known ? known->fallback.value_or(0) : 0;
}

std::optional<Micros> ElementReader::time(std::string_view name) const {
    const std::optional<double> seconds = optionalNumber(name);
    return seconds ? std::optional(toMicros(*seconds)) : std::nullopt;
}

std::optional<std::size_t> ElementReader::resolve(std::string_view name, const std::vector<std::string_view>& names,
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

void ElementReader::allowChildren(const std::vector<std::string_view>& tags) const {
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
    if (child.type != XmlNode::Type::Element || isForeignName(child.text))
        return;
    if (const std::optional<ElementType> known = _spec.childType(child.text)) {
        if (isTooNew(child, *known))
            _diagnostics.warning(child.origin,
                                 fmt::format(R"(<{}> is ignored in a file of format {}; to use it, say format="{}")",
                                             child.text, _dialect.format, specOf(*known).since));
        return;
    }
    const auto isOfFormat = [this](ElementType other) { return specOf(other).since <= _dialect.format; };

    std::vector<std::string_view> homes;
    for (const ElementSpec& spec : elementSpecs())
        if (const auto there = spec.childType(child.text); there && !functionOf(spec.type) &&
                                                           spec.type != ElementType::Option && isOfFormat(spec.type) &&
                                                           isOfFormat(*there))
            homes.push_back(spec.tag);
    std::vector<std::string_view> tags;
    for (const ElementType allowed : _spec.children)
        if (isOfFormat(allowed))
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
