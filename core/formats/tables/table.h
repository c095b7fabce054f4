#pragma once

#include "core/base/diagnostic.h"
#include "core/base/progress.h"
#include "core/formats/tables/cell_values.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace durative {

namespace limits {
inline constexpr std::size_t tableColumns = 10'000;
inline constexpr std::size_t tableRows = 10'000'000;
inline constexpr std::size_t tableCells = 50'000'000;
} // namespace limits

/// Rows of text under column names. Every row has a cell for every column.
class Table {
public:
    /// As the file spells them. One without a name is "column 3", and a repeated one gets its number too.
    [[nodiscard]] const std::vector<std::string>& columns() const { return _columns; }
    [[nodiscard]] std::size_t rowCount() const { return _lines.size(); }
    /// 0 where the file has no header.
    [[nodiscard]] int headerLine() const { return _headerLine; }
    [[nodiscard]] int line(std::size_t row) const { return _lines[row]; }
    /// See `findName`.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;

    /// UTF-8, unquoted and trimmed.
    [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const;
    /// By the table's own decimal mark: see `cellNumber`.
    [[nodiscard]] std::optional<double> number(std::size_t row, std::size_t column) const;
    /// In seconds: see `cellTime`. A bare number counts `unit` seconds, else those of `unitInName`, else one.
    [[nodiscard]] std::optional<double> time(std::size_t row, std::size_t column,
                                             std::optional<double> unit = {}) const;
    /// Why `number` or `time` gave nothing, and how to mend it.
    [[nodiscard]] std::string whyNoNumber(std::size_t row, std::size_t column) const;
    [[nodiscard]] std::string whyNoTime(std::size_t row, std::size_t column) const;

private:
    friend class TableBuilder;

    std::vector<std::string> _columns;
    std::vector<double> _secondsPerUnit;
    std::string _text;
    /// Where each cell starts in `_text`, row by row, and where the last ends.
    std::vector<std::uint32_t> _starts{0};
    std::vector<int> _lines;
    int _headerLine = 0;
    DecimalMark _mark = DecimalMark::Unknown;
};

/// Reads delimited text as people save it, finding its encoding, delimiter, header and decimal mark. Whatever is left
/// out, blank rows apart, gets a warning. Gives nothing after an error. A table may have no rows.
/// A file of another kind is told that it is not what is `wanted`.
std::optional<Table>
readTable(std::string_view bytes, Diagnostics& diagnostics, const Progress& progress = {},
          std::string_view wanted = "a table; give rows and columns as text, such as a sheet saved as CSV");

/// In small letters, without spaces, hyphens or underscores.
std::string looseName(std::string_view name);

/// The seconds in the unit that ends a name such as "time (ms)" or "time_ms".
std::optional<double> unitInName(std::string_view name);

/// The place of a name: spelt exactly, else in any case and spacing, else without a unit such as "(s)" or "_ms".
std::optional<std::size_t> findName(const std::vector<std::string>& names, std::string_view name);

/// Counts lines that share a fate, for one warning about them all.
struct LineTally {
    std::size_t count = 0;
    int firstLine = 0;

    void add(int line) {
        if (count++ == 0)
            firstLine = line;
    }
    /// Warns at the first line, if any, and says how many more there are.
    void report(Diagnostics& diagnostics, std::string_view message) const;
};

} // namespace durative
