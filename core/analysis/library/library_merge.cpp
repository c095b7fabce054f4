#include "core/analysis/library/run_library.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// A table whose rows belong to an entry.
struct OwnedTable {
    std::string_view name;
    std::string_view owner;
    std::string_view otherColumns;
};

constexpr std::array ownedTables{
    OwnedTable{"levels", "run", "time, dimension, level"},
    OwnedTable{"activations", "run", "number, time, dimension, strength"},
    OwnedTable{"plans", "sweep", "variants, seed, dimension, span_from, span_to, above, lowest, whole_contract"},
    OwnedTable{"axes", "sweep", "axis, parameter, value_from, value_to, steps, logarithmic"},
    OwnedTable{"results", "sweep", "variant, peak, time_to_peak, half_life, area, time_above, holds"},
    OwnedTable{"axis_values", "sweep", "variant, axis, value"},
};

constexpr std::string_view entryColumns = "identity, kind, name, notes, created, version, character, script, preset, "
                                          "duration, rate, character_xml, script_xml";

std::string insertionSql(std::string_view table, std::string_view columns) {
    const std::vector<char> marks(std::ranges::count(columns, ',') + 1, '?');
    return fmt::format("INSERT INTO {} ({}) VALUES ({}) ON CONFLICT DO NOTHING", table, columns,
                       fmt::join(marks, ", "));
}

} // namespace

void RunLibrary::merge(RunLibrary& other, const Progress& progress) {
    if (std::error_code ignored; std::filesystem::equivalent(_database.path(), other._database.path(), ignored))
        return;
    Database& from = other._database;
    from.requireUndamaged();
    double total = 0;
    for (const OwnedTable& table : ownedTables)
        total += static_cast<double>(from.integer(fmt::format("SELECT count(*) FROM {}", table.name)));

    double copied = 0;
    const auto copyOwned = [&](const OwnedTable& table, EntryId theirs, EntryId ours) {
        const std::string insertion = insertionSql(table.name, fmt::format("{}, {}", table.owner, table.otherColumns));
        from.run(fmt::format("SELECT ?, {} FROM {} WHERE {} = ?", table.otherColumns, table.name, table.owner),
                 {ours, theirs}, [&](const SqlRow& row) {
                     _database.run(insertion, row.values());
                     if (progress)
                         progress(std::min(++copied / total, 1.0));
                 });
    };
    // The outer query stays open throughout, so the other library is read as it was at one moment.
    _database.transaction([&] {
        from.run(fmt::format("SELECT {}, id FROM entries ORDER BY id", entryColumns), {}, [&](const SqlRow& row) {
            std::vector<SqlValue> values = row.values();
            const EntryId theirs = std::get<std::int64_t>(values.back());
            values.pop_back();
            if (findIdentity(row.text(0)) == 0)
                _database.run(insertionSql("entries", entryColumns), values);
            for (const OwnedTable& table : ownedTables)
                copyOwned(table, theirs, findIdentity(row.text(0)));
        });
    });
}

} // namespace durative
