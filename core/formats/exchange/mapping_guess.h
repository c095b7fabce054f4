#pragma once

#include "core/formats/exchange/script_mapping.h"
#include "core/formats/tables/table.h"

namespace durative {

struct ValueCount {
    /// As it is first spelt.
    std::string value;
    std::size_t count = 0;
    int firstLine = 0;
};

/// What a column holds in the rows that pass the filters, in any letter case, the most frequent first.
std::vector<ValueCount> distinctValues(const Table& table, std::size_t column,
                                       const std::vector<RowFilter>& filters = {});

/// Picks the columns that `chosen` leaves open by their usual names, or by their order where there is no header.
/// Time and its unit are found as a recording's are. A column that it cannot find stays empty.
ScriptMapping guessColumns(const Table& table, ScriptMapping chosen = {});

/// Maps the names of emotions that are neither impulses nor mapped yet, with a warning for each: 'pride' to 'happy'.
void guessNames(ScriptMapping& mapping, const Table& table, const Character* character, Diagnostics& diagnostics);

/// Both, for a dialog to start from.
ScriptMapping guessMapping(const Table& table, const Character* character);

} // namespace durative
