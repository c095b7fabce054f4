#pragma once

#include "core/document/xml/xml.h"
#include "core/model/fields.h"

namespace durative {

/// An element that is not in the table of fields, as those of scenes and behaviours are not. It is checked against the
/// fields that it is given as it is constructed, and a bad value then reads as absent. So does any other attribute.
class CheckedElement {
public:
    CheckedElement(const XmlNode& element, std::vector<Field> fields, Diagnostics& diagnostics);

    [[nodiscard]] bool has(std::string_view name) const { return valid(name) != nullptr; }
    [[nodiscard]] std::string text(std::string_view name) const;
    /// A choice is its place among the choices, and a flag is 0 or 1.
    [[nodiscard]] std::optional<double> optionalNumber(std::string_view name) const;
    /// The field's default, or 0, where it is absent.
    [[nodiscard]] double number(std::string_view name) const;
    [[nodiscard]] std::optional<Micros> time(std::string_view name) const;

    /// The place of an attribute's value among `names`. An error calls a value that is not there an unknown `noun`.
    [[nodiscard]] std::optional<std::size_t> resolve(std::string_view name, const std::vector<std::string_view>& names,
                                                     std::string_view noun) const;
    /// An error for each child with another tag than these, and for text.
    void allowChildren(const std::vector<std::string_view>& tags) const;
    void error(std::string message) const { _diagnostics.error(_element.origin, std::move(message)); }

private:
    [[nodiscard]] const std::string* valid(std::string_view name) const;

    const XmlNode& _element;
    std::vector<Field> _fields;
    Diagnostics& _diagnostics;
    std::vector<std::string_view> _invalid;
};

} // namespace durative
