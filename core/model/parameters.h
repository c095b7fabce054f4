#pragma once

#include "core/model/fields.h"

#include <string>
#include <vector>

namespace durative {

/// One number of the network, or the value of a trait. The contract, the ranges, the scripts and the presets have none.
struct Parameter {
    /// These point into the character that it was listed from.
    Place place;
    double* value = nullptr;
    /// The attribute that holds it.
    std::string_view field;
    /// Its row in the table of fields.
    const Field* row = nullptr;
    const ParameterSpec* spec = nullptr;

    [[nodiscard]] Origin origin() const;
    [[nodiscard]] bool isLocked() const;
    /// The least and the most that it can be, short of "never".
    [[nodiscard]] std::pair<double, double> range() const;
    /// Such as "angry → anger: gain".
    [[nodiscard]] std::string title() const;
};

/// In file order, without those of muted elements. The traits come last.
std::vector<Parameter> parametersOf(Character& character);

/// The attributes of this sort of element that are parameters, in the inspector's order.
std::vector<std::string_view> parameterFields(ElementType type);

/// From the attribute `locked`: "true", "false", or names of attributes with spaces between them.
Locks parseLocks(std::string_view text);

/// Whether this attribute of the innermost element is locked, by name or with an element around it.
bool isLocked(const Place& place, std::string_view field);

} // namespace durative
