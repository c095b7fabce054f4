#include "core/formats/exchange/script_mapping.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/document/xml/character_xml.h"

#include <fmt/format.h>

namespace durative {
namespace {

constexpr int mappingFormat = 1;

/// Anything unknown is an error, since passing over it would change which rows are played.
class MappingElement {
public:
    MappingElement(const XmlNode& element, const std::vector<std::string_view>& known, Diagnostics& diagnostics)
        : _element(element), _diagnostics(diagnostics) {
        for (const XmlAttribute& attribute : element.attributes)
            if (std::ranges::count(known, attribute.name) == 0)
                refuse(fmt::format("has no attribute {}{}", inQuotes(attribute.name), advice(attribute.name, known)));
    }

    [[nodiscard]] std::string text(std::string_view name) const {
        if (!_element.attribute(name))
            refuse(fmt::format("needs {}=\"...\"", name));
        return textOf(_element, name);
    }

    [[nodiscard]] double number(std::string_view name, double max) const {
        const std::string given = text(name);
        const double value = parseNumber(given).value_or(-1);
        if (_element.attribute(name) && (value < 0 || value > max))
            refuse(fmt::format("cannot have {} as its {}; give a number from 0 to {}", inQuotes(given), name, max));
        return value;
    }

    [[nodiscard]] double scale(std::string_view name) const {
        return _element.attribute(name) ? number(name, limits::magnitude) : 1;
    }

    [[nodiscard]] bool flag(std::string_view name) const {
        if (_element.attribute(name) && !_element.isTrue(name) && text(name) != "false" && text(name) != "0")
            refuse(fmt::format("cannot have {} as its {}; give true or false", inQuotes(text(name)), name));
        return _element.isTrue(name);
    }

    void refuse(std::string_view reason) const {
        _diagnostics.error(_element.origin, fmt::format("<{}> {}", _element.text, reason));
    }

private:
    const XmlNode& _element;
    Diagnostics& _diagnostics;
};

RowFilter readRowFilter(const XmlNode& element, Diagnostics& diagnostics) {
    const MappingElement in(element, {"column"}, diagnostics);
    RowFilter filter{.column = in.text("column"), .excludes = element.text == "drop"};
    for (const XmlNode& child : element.children) {
        if (child.isElement("cell"))
            filter.values.push_back(MappingElement(child, {"text"}, diagnostics).text("text"));
        else if (child.type != XmlNode::Type::Comment)
            in.refuse("holds only <cell text=\"...\"/> elements");
    }
    return filter;
}

void readMappingChild(const XmlNode& element, ScriptMapping& mapping, Diagnostics& diagnostics) {
    if (element.text == "keep" || element.text == "drop") {
        mapping.filters.push_back(readRowFilter(element, diagnostics));
    } else if (element.text == "map") {
        const MappingElement in(element, {"from", "to"}, diagnostics);
        if (!mapping.names.emplace(in.text("from"), in.text("to")).second)
            in.refuse("repeats a name; give each once");
    } else if (element.text == "word") {
        const MappingElement in(element, {"text", "intensity"}, diagnostics);
        if (!mapping.intensityWords.emplace(in.text("text"), in.number("intensity", 1)).second)
            in.refuse("repeats a text; give each once");
    } else {
        diagnostics.error(element.origin, fmt::format("a mapping has no element {}{}", inQuotes(element.text),
                                                      advice(element.text, {"keep", "drop", "map", "word"})));
    }
}

} // namespace

std::string writeMapping(const ScriptMapping& mapping) {
    XmlNode root{.text = "mapping", .attributes = {{"format", std::to_string(mappingFormat)}}};
    for (const ColumnRole& role : columnRoles)
        root.setUnlessEmpty(role.name, mapping.*role.column);
    if (mapping.timeScale != 1)
        root.setAttribute("time-scale", formatNumber(mapping.timeScale));
    if (mapping.startsAtFirst)
        root.setAttribute("start-at-first", "true");
    if (mapping.intensityScale != 1)
        root.setAttribute("intensity-scale", formatNumber(mapping.intensityScale));
    for (const RowFilter& filter : mapping.filters) {
        XmlNode element{.text = filter.excludes ? "drop" : "keep", .attributes = {{"column", filter.column}}};
        for (const std::string& value : filter.values)
            element.children.push_back({.text = "cell", .attributes = {{"text", value}}});
        root.children.push_back(std::move(element));
    }
    for (const auto& [word, intensity] : mapping.intensityWords)
        root.children.push_back(
            {.text = "word", .attributes = {{"text", word}, {"intensity", formatNumber(intensity)}}});
    for (const auto& [from, to] : mapping.names)
        root.children.push_back({.text = "map", .attributes = {{"from", from}, {"to", to}}});
    return writeXml({.type = XmlNode::Type::Document, .children = {std::move(root)}});
}

std::optional<ScriptMapping> parseMapping(std::string bytes, Diagnostics& diagnostics) {
    const std::optional<XmlNode> document = parseXmlOf("mapping", std::move(bytes), diagnostics);
    if (!document || !checkRoot(*document, "mapping", diagnostics))
        return std::nullopt;
    const XmlNode& root = rootElement(*document);
    std::vector<std::string_view> known{"format", "time-scale", "start-at-first", "intensity-scale"};
    ScriptMapping mapping;
    for (const ColumnRole& role : columnRoles) {
        known.push_back(role.name);
        mapping.*role.column = textOf(root, role.name);
    }
    const MappingElement in(root, known, diagnostics);
    if (root.attribute("format") && parseNumber(in.text("format")) != mappingFormat)
        in.refuse(fmt::format("is in a format that this Durative does not read; give format {}, or update Durative",
                              mappingFormat));
    mapping.timeScale = in.scale("time-scale");
    mapping.startsAtFirst = in.flag("start-at-first");
    mapping.intensityScale = in.scale("intensity-scale");
    for (const XmlNode& child : root.children)
        if (child.type == XmlNode::Type::Element)
            readMappingChild(child, mapping, diagnostics);
    return diagnostics.hasErrors() ? std::nullopt : std::optional(std::move(mapping));
}

} // namespace durative
