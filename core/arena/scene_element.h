#pragma once

#include "core/io/xml.h"
#include "core/model/fields.h"

namespace durative {

/// An element of a scene, checked against its fields as it is constructed. A bad value then reads as absent.
class SceneElement {
public:
    SceneElement(const XmlNode& element, std::vector<Field> fields, Diagnostics& diagnostics);

    [[nodiscard]] bool has(std::string_view name) const { return valid(name) != nullptr; }
    [[nodiscard]] std::string text(std::string_view name) const;
    /// A choice is its place among the choices, and a flag is 0 or 1.
    [[nodiscard]] std::optional<double> optionalNumber(std::string_view name) const;
    /// The field's default, or 0, where it is absent.
    [[nodiscard]] double number(std::string_view name) const;

    void error(std::string message) const { _diagnostics.error(_element.origin, std::move(message)); }

private:
    [[nodiscard]] const Field* field(std::string_view name) const;
    [[nodiscard]] const std::string* valid(std::string_view name) const;

    const XmlNode& _element;
    std::vector<Field> _fields;
    Diagnostics& _diagnostics;
};

/// An error for each child element with another tag than these.
void requireChildren(const XmlNode& element, const std::vector<std::string_view>& tags, Diagnostics& diagnostics);

} // namespace durative
