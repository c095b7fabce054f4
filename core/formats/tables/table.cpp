#include "core/formats/tables/table.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/formats/tables/records.h"
#include "core/formats/tables/table_layout.h"
#include "core/formats/tables/text_decoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace durative {
namespace {

struct NameAndUnit {
    std::string_view name;
    std::string_view unit;
};

NameAndUnit splitUnit(std::string_view name) {
    if (const std::size_t open = name.find_last_of("([");
        open != std::string_view::npos && (name.ends_with(')') || name.ends_with(']')))
        return {name.substr(0, open), trimmed(name.substr(open + 1, name.size() - open - 2))};
    if (const std::size_t gap = name.find_last_of("_ /");
        gap != std::string_view::npos && secondsIn(name.substr(gap + 1)))
        return {name.substr(0, gap), name.substr(gap + 1)};
    return {name, {}};
}

/// Such as #VALUE! or #NAME?, which must not pass for a comment.
bool isSpreadsheetError(std::string_view cell) {
    return cell.find_first_of(" abcdefghijklmnopqrstuvwxyz") == std::string_view::npos &&
           (cell.ends_with('!') || cell.ends_with('?'));
}

} // namespace

/// Fills a table from the records of a text.
class TableBuilder {
public:
    TableBuilder(std::string_view text, Diagnostics& diagnostics)
        : _text(text), _layout(findLayout(text)), _diagnostics(diagnostics) {}

    std::optional<Table> build(const Progress& progress) {
        if (!nameColumns())
            return std::nullopt;
        _table._text.reserve(_text.size());
        RecordReader reader(_text, _layout.delimiter);
        constexpr std::size_t bytesBetweenReports = 1 << 18;
        std::size_t nextReport = 0;
        for (Record record; reader.read(record);) {
            if (progress && reader.offset() >= nextReport) {
                progress(static_cast<double>(reader.offset()) / static_cast<double>(_text.size()));
                nextReport = reader.offset() + bytesBetweenReports;
            }
            if (!take(record))
                return std::nullopt;
        }
        _titles.report(_diagnostics, "this line is above the table, and is left out");
        _comments.report(_diagnostics, "this comment is left out");
        _headers.report(_diagnostics, "this line repeats the header, and is left out");
        _shortRows.report(_diagnostics, "this row has fewer cells than the header; the rest count as empty");
        chooseMark();
        return std::move(_table);
    }

private:
    bool refuse(int line, std::string message) {
        _diagnostics.error({line}, std::move(message));
        return false;
    }

    bool nameColumns() {
        if (_layout.names.empty())
            return refuse(1, "there is no table here; write a row of column names, and rows of values below it");
        if (_layout.names.size() > limits::tableColumns)
            return refuse(std::max(1, _layout.headerLine),
                          fmt::format("there are over {} columns; keep the ones you need", limits::tableColumns));
        _table._headerLine = _layout.headerLine;
        if (_layout.headerLine == 0)
            _diagnostics.warning({_layout.bodyLine}, "there is no header, so the columns are 'column 1' and so on");
        std::set<std::string> taken;
        for (std::string name : _layout.names) {
            const std::size_t number = _table._columns.size() + 1;
            _table._secondsPerUnit.push_back(unitInName(name).value_or(1));
            if (name.empty()) {
                name = fmt::format("column {}", number);
            } else if (!taken.insert(name).second) {
                _diagnostics.warning({_layout.headerLine},
                                     fmt::format("two columns are named {}; the later is now {}", inQuotes(name),
                                                 inQuotes(fmt::format("{} {}", name, number))));
                name += fmt::format(" {}", number);
            }
            _table._columns.push_back(std::move(name));
        }
        return true;
    }

    bool take(const Record& record) {
        if (record.unclosed)
            return refuse(record.line, "a quote opens here and never closes; close it, or remove it");
        const std::size_t filled = record.filled();
        if (record.isRule() || record.line == _layout.headerLine || record.line == _layout.unitsLine)
            return true;
        if (record.line < _layout.bodyLine)
            _titles.add(record.line);
        else if (record.cells[0].starts_with('#') && !isMissing(record.cells[0]) &&
                 !isSpreadsheetError(record.cells[0]) &&
                 (_layout.numbersFirst || (filled == 1 && _layout.names.size() > 1)))
            _comments.add(record.line);
        else if (record.cells == _layout.names)
            _headers.add(record.line);
        else
            return addRow(record);
        return true;
    }

    bool addRow(const Record& record) {
        const std::size_t width = _layout.names.size();
        for (std::size_t i = width; i < record.cells.size(); ++i)
            if (!record.cells[i].empty())
                return refuse(
                    record.line,
                    fmt::format("this row has {} cells, but the table has {} columns; {}", record.cells.size(), width,
                                _layout.delimiter == ','
                                    ? "put quotes around text and numbers that hold a comma, or name every column"
                                    : "name every column, or remove the extra cells"));
        if (_table.rowCount() == limits::tableRows || _table._starts.size() + width > limits::tableCells + 1)
            return refuse(
                record.line,
                fmt::format("a table may have {} rows and {} cells; split the file, or keep the columns you need",
                            limits::tableRows, limits::tableCells));
        if (record.cells.size() < width && !_layout.names.back().empty())
            _shortRows.add(record.line);
        for (std::size_t i = 0; i < width; ++i) {
            if (i < record.cells.size()) {
                _table._text += record.cells[i];
                noteMark(record.cells[i], record.line);
            }
            _table._starts.push_back(static_cast<std::uint32_t>(_table._text.size()));
        }
        _table._lines.push_back(record.line);
        return true;
    }

    void noteMark(const std::string& cell, int line) {
        const bool hasComma = cell.find(',') != std::string::npos;
        const bool hasPoint = cell.find('.') != std::string::npos;
        if (!(hasComma && !_sawComma) && !(hasPoint && !_sawPoint))
            return;
        const DecimalMark mark = decimalMarkOf(cell);
        _sawPoint |= mark == DecimalMark::Point;
        _sawComma |= mark == DecimalMark::Comma;
        if (mark != DecimalMark::Unknown || !cellNumber(cell, DecimalMark::Point))
            return;
        int& first = hasComma ? _openCommaLine : _openPointLine;
        if (first == 0)
            first = line;
    }

    void chooseMark() {
        if (_sawPoint != _sawComma)
            _table._mark = _sawPoint ? DecimalMark::Point : DecimalMark::Comma;
        else if (!_sawPoint && _layout.delimiter == ';' && _openCommaLine != 0 && _openPointLine == 0) {
            _table._mark = DecimalMark::Comma;
            _diagnostics.warning({_openCommaLine},
                                 "commas in numbers are read as decimal marks, as is usual with semicolons");
        }
        if (_table._mark == DecimalMark::Comma && _openPointLine != 0)
            _diagnostics.warning({_openPointLine},
                                 "this table has decimal commas, so points in numbers are read as marking thousands");
    }

    std::string_view _text;
    TableLayout _layout;
    Diagnostics& _diagnostics;
    Table _table;
    LineTally _titles;
    LineTally _comments;
    LineTally _headers;
    LineTally _shortRows;
    bool _sawPoint = false;
    bool _sawComma = false;
    /// The first lines with a number that could be read either way.
    int _openCommaLine = 0;
    int _openPointLine = 0;
};

std::optional<std::size_t> Table::find(std::string_view name) const {
    return findName(_columns, name);
}

std::string_view Table::cell(std::size_t row, std::size_t column) const {
    const std::size_t index = row * _columns.size() + column;
    return std::string_view(_text).substr(_starts[index], _starts[index + 1] - _starts[index]);
}

std::optional<double> Table::number(std::size_t row, std::size_t column) const {
    return cellNumber(cell(row, column), _mark);
}

std::optional<double> Table::time(std::size_t row, std::size_t column, std::optional<double> unit) const {
    const std::string_view text = cell(row, column);
    if (const auto count = cellNumber(text, _mark); count && !text.ends_with('%'))
        return *count * unit.value_or(_secondsPerUnit[column]);
    const bool lacksSeconds = std::ranges::count(text, ':') == 1 && !text.starts_with('-') && text.size() <= 5 &&
                              asciiLower(_columns[column]).find("h:m") != std::string::npos; // as in "time (hh:mm)"
    return cellTime(lacksSeconds ? std::string(text) + ":00" : text, _mark);
}

std::string Table::whyNoNumber(std::size_t row, std::size_t column) const {
    const std::string_view text = cell(row, column);
    const std::string where = fmt::format("{} in column {}", inQuotes(text), inQuotes(_columns[column]));
    if (const auto whole = cellNumber(text, DecimalMark::Point))
        return fmt::format("{} could be {} or {}; write the one you mean", where, formatNumber(*whole),
                           formatNumber(cellNumber(text, DecimalMark::Comma).value_or(*whole)));
    return where + " is not a number; write one such as 0.5 or 50%";
}

std::string Table::whyNoTime(std::size_t row, std::size_t column) const {
    const std::string_view text = cell(row, column);
    if (cellTime(text, DecimalMark::Point) && cellNumber(text, DecimalMark::Point))
        return whyNoNumber(row, column);
    return fmt::format("{} in column {} is not a time; write one such as 62.5, 1:02.5 or 2024-03-01 12:00:00",
                       inQuotes(text), inQuotes(_columns[column]));
}

std::optional<Table> readTable(std::string_view bytes, Diagnostics& diagnostics, const Progress& progress,
                               std::string_view wanted) {
    if (bytes.size() > limits::fileBytes) {
        diagnostics.error({1}, fmt::format("the table is over {} MiB; split it", limits::fileBytes >> 20));
        return std::nullopt;
    }
    if (const std::string kind = bytes.starts_with("<?xml") ? "an XML file" : wrongKind(bytes); !kind.empty()) {
        diagnostics.error({1}, fmt::format("this is {}, not {}", kind, wanted));
        return std::nullopt;
    }
    const std::optional<std::string> text = decodedText(bytes, diagnostics);
    return text ? TableBuilder(*text, diagnostics).build(progress) : std::nullopt;
}

std::string looseName(std::string_view name) {
    std::string loose = asciiLower(name);
    std::erase_if(loose, [](char letter) { return letter == ' ' || letter == '_' || letter == '-' || letter == '\n'; });
    return loose;
}

std::optional<double> unitInName(std::string_view name) {
    return secondsIn(splitUnit(name).unit);
}

std::optional<std::size_t> findName(const std::vector<std::string>& names, std::string_view name) {
    const std::string loose = looseName(name);
    auto found = std::ranges::find(names, name);
    if (found == names.end())
        found = std::ranges::find(names, loose, looseName);
    if (found == names.end())
        found =
            std::ranges::find(names, loose, [](const std::string& other) { return looseName(splitUnit(other).name); });
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

void LineTally::report(Diagnostics& diagnostics, std::string_view message) const {
    if (count > 0)
        diagnostics.warning({firstLine}, count == 1 ? std::string(message)
                                                    : fmt::format("{} ({} more like it)", message, count - 1));
}

} // namespace durative
