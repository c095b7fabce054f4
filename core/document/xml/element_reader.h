#pragma once

#include "core/document/xml/field_checks.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace durative {

/// One element, checked against its fields as it is constructed. A bad value or an unknown attribute then reads as
/// absent.
class ElementReader {
public:
    ElementReader(const XmlNode& element, ElementType type, Diagnostics& diagnostics, const Dialect& dialect = {});
    /// For one that is not in the table of fields, as those of arenas are not. It has no type: see `allowChildren`.
    ElementReader(const XmlNode& element, std::vector<Field> fields, Diagnostics& diagnostics,
                  const Dialect& dialect = {});

    [[nodiscard]] ElementType type() const { return _spec.type; }
    [[nodiscard]] Origin origin() const { return _element.origin; }
    [[nodiscard]] const Dialect& dialect() const { return _dialect; }
    [[nodiscard]] bool has(std::string_view name) const { return _element.attribute(name) != nullptr; }
    [[nodiscard]] bool hasValid(std::string_view name) const { return valid(name) != nullptr; }
    [[nodiscard]] std::string text(std::string_view name) const;
    /// A choice is its place among the choices, and a flag is 0 or 1.
    [[nodiscard]] std::optional<double> optionalNumber(std::string_view name) const;
    /// The field's default, or 0, where it is absent.
    [[nodiscard]] double number(std::string_view name) const;
    [[nodiscard]] std::optional<Micros> time(std::string_view name) const;
    [[nodiscard]] std::optional<int> integer(std::string_view name) const;
    [[nodiscard]] std::optional<bool> flag(std::string_view name) const;

    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view name, Enum fallback) const {
        const auto& choices = _spec.field(name)->choices;
        const std::string* value = valid(name);
        return value ? static_cast<Enum>(std::ranges::find(choices, *value) - choices.begin()) : fallback;
    }

    /// The place of an attribute's value among `names`. An error calls a value that is not there an unknown `noun`.
    [[nodiscard]] std::optional<std::size_t> resolve(std::string_view name, const std::vector<std::string_view>& names,
                                                     std::string_view noun) const;
    /// An error for each child with another tag than these, and for text.
    void allowChildren(const std::vector<std::string_view>& tags) const;
    void error(std::string message) const { _diagnostics.error(origin(), std::move(message)); }
    void warning(std::string message) const { _diagnostics.warning(origin(), std::move(message)); }

    /// Calls `visit(ElementReader)` for each child element that belongs here, and `other(XmlNode)` for the rest.
    template <class Visit, class Other>
    void forEachChild(Visit&& visit, Other&& other) const {
        for (const XmlNode& child : _element.children) {
            if (const auto type = typeOf(child))
                visit(ElementReader(child, *type, _diagnostics, _dialect));
            else
                other(child);
        }
    }

    template <class Visit>
    void forEachChild(Visit&& visit) const {
        forEachChild(visit, [](const XmlNode&) {});
    }

    /// Those of one type are not even checked.
    template <class Visit>
    void forEachChildBut(ElementType skipped, Visit&& visit) const {
        for (const XmlNode& child : _element.children)
            if (const auto type = typeOf(child); type && type != skipped)
                visit(ElementReader(child, *type, _diagnostics, _dialect));
    }

private:
    /// Nothing unless it belongs here.
    [[nodiscard]] std::optional<ElementType> typeOf(const XmlNode& child) const {
        const auto type =
            child.type == XmlNode::Type::Element && !child.isRemoved() ? _spec.childType(child.text) : std::nullopt;
        return type && !isTooNew(child, *type) ? type : std::nullopt;
    }
    [[nodiscard]] const std::string* valid(std::string_view name) const;
    [[nodiscard]] bool isTooNew(const XmlNode& child, ElementType type) const {
        return specOf(type).since > _dialect.format && !child.base;
    }
    void checkChild(const XmlNode& child) const;

    const XmlNode& _element;
    std::unique_ptr<const ElementSpec> _ownSpec;
    const ElementSpec& _spec;
    Diagnostics& _diagnostics;
    Dialect _dialect;
    std::vector<std::string_view> _invalid;
};

} // namespace durative
