#pragma once

#include "core/formats/exchange/names.h"

#include <array>

namespace durative {

/// Keeps the rows whose cell is one of the values, in any letter case; with `excludes`, the other rows.
struct RowFilter {
    std::string column;
    std::vector<std::string> values;
    bool excludes = false;

    bool operator==(const RowFilter&) const = default;
};

/// How the rows of a table become impulses. Columns go by name, and an empty name is no column.
struct ScriptMapping {
    std::string time;
    std::string impulse;
    std::string intensity;
    std::string label;
    std::string cause;
    std::string target;
    std::string valence;

    /// Seconds for 1 in the time column, as `Table::time` reads it. 0 while that is not known.
    double timeScale = 1;
    /// The earliest row that is used comes at 0.
    bool startsAtFirst = false;
    /// Multiplies the numbers of the intensity column. Without that column it is every row's intensity.
    double intensityScale = 1;
    /// Intensities for cells such as LOW and HIGH. They are not scaled.
    std::map<std::string, double, AnyCase> intensityWords;
    /// A row must pass them all.
    std::vector<RowFilter> filters;
    /// A name that is not here stands for the impulse that is spelt like it.
    NameMap names;

    bool operator==(const ScriptMapping&) const = default;
};

struct ColumnRole {
    std::string_view name;
    std::string ScriptMapping::*column;
};

inline constexpr std::array<ColumnRole, 7> columnRoles{{{"time", &ScriptMapping::time},
                                                        {"impulse", &ScriptMapping::impulse},
                                                        {"intensity", &ScriptMapping::intensity},
                                                        {"label", &ScriptMapping::label},
                                                        {"cause", &ScriptMapping::cause},
                                                        {"target", &ScriptMapping::target},
                                                        {"valence", &ScriptMapping::valence}}};

/// A `<mapping>` file.
std::string writeMapping(const ScriptMapping& mapping);
/// Nothing after an error.
std::optional<ScriptMapping> parseMapping(std::string bytes, Diagnostics& diagnostics);

} // namespace durative
