#pragma once

#include "core/formats/exchange/script_mapping.h"
#include "core/formats/tables/table.h"

#include <set>

namespace durative {

/// Filters bound to a table's columns. Both must outlive it. A filter on a column that is not there passes all.
class RowSieve {
public:
    RowSieve(const Table& table, const std::vector<RowFilter>& filters) : _table(table) {
        for (const RowFilter& filter : filters)
            if (const std::optional<std::size_t> column = table.find(filter.column))
                _tests.push_back({*column, {filter.values.begin(), filter.values.end()}, filter.excludes});
    }

    [[nodiscard]] bool passes(std::size_t row) const {
        return std::ranges::all_of(_tests, [&](const Test& test) {
            return test.values.contains(_table.cell(row, test.column)) != test.excludes;
        });
    }

private:
    struct Test {
        std::size_t column = 0;
        std::set<std::string_view, AnyCase> values;
        bool excludes = false;
    };

    const Table& _table;
    std::vector<Test> _tests;
};

} // namespace durative
