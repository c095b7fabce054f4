#pragma once

#include "core/formats/exchange/script_mapping.h"
#include "core/formats/tables/table.h"

namespace durative {

enum class RowFate : std::uint8_t {
    Used,
    Filtered,
    /// The mapping skips its name, or it has none.
    Skipped,
    /// Its name is no impulse of the character.
    Unmapped,
    Unreadable,
};

struct MappedTable {
    /// An event for each row that is used, in their order, with its line as its origin. It has no name.
    Script script;
    /// One for each row. Empty where the mapping's columns do not fit the table.
    std::vector<RowFate> fates;

    [[nodiscard]] std::size_t count(RowFate fate) const { return std::ranges::count(fates, fate); }
    /// Such as "5 rows: 3 used, 2 filtered out".
    [[nodiscard]] std::string summary() const;
};

/// Unmapped and unreadable rows are errors at their lines, and the other rows are still mapped, for a preview.
/// Without a character, any name is an impulse.
MappedTable applyMapping(const Table& table, const ScriptMapping& mapping, const Character* character,
                         Diagnostics& diagnostics);

} // namespace durative
