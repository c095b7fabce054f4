#pragma once

#include "core/document/xml/xml.h"
#include "core/model/fields.h"

namespace durative {

/// How one file is to be read.
struct Dialect {
    /// What a later format brought is ignored, unless it is inherited.
    int format = limits::formatVersion;
    /// In seconds: what the unit `d` stands for.
    double day = usualDay;
    /// The folder that recordings are relative to. It is empty for the present one, and outlives the reading.
    std::string_view folder;
};

/// Nothing unless it is an element that belongs in one of that type.
inline std::optional<ElementType> typeInside(ElementType parent, const XmlNode& child) {
    return child.type == XmlNode::Type::Element ? specOf(parent).childType(child.text) : std::nullopt;
}

/// Calls `visit(child, type)` for each child that belongs in this element, removed or not.
template <class Node, class Visit>
void forEachKnownChild(Node& element, ElementType type, Visit visit) {
    for (Node& child : element.children)
        if (const auto its = typeInside(type, child))
            visit(child, *its);
}

/// The value of a numeric field, in seconds for a time.
std::optional<double> numberIn(const Field& field, std::string_view text, double day);

/// What is wrong with `text` as the value of `field`, and how to mend it; empty where nothing is.
std::string fieldProblem(const Field& field, std::string_view text, double day = usualDay);

/// Namespaced names belong to other tools, such as `xsi:noNamespaceSchemaLocation`.
bool isForeignName(std::string_view name);

/// An error for each bad or missing value, and a warning for each unknown attribute. Gives the names of both.
std::vector<std::string_view> checkAttributes(const XmlNode& element, const std::vector<Field>& fields,
                                              Diagnostics& diagnostics, const Dialect& dialect = {});

} // namespace durative
