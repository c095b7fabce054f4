#include "core/formats/tables/table_layout.h"

#include "core/base/diagnostic.h"
#include "core/base/numbers.h"
#include "core/formats/tables/records.h"
#include "core/formats/tables/time_column.h"

#include <algorithm>
#include <map>
#include <optional>
#include <span>

namespace durative {
namespace {

using Records = std::vector<Record>;

/// The first records that are not blank or rules.
Records firstRecords(std::string_view text, char delimiter) {
    constexpr std::size_t enough = 300;
    constexpr std::size_t enoughBytes = 1 << 20;
    Records records;
    RecordReader reader(text, delimiter);
    for (Record record; records.size() < enough && reader.offset() < enoughBytes && reader.read(record);)
        if (!record.isRule())
            records.push_back(record);
    return records;
}

/// A number, a time or a timecode.
bool isFigure(const std::string& cell) {
    return cellNumber(cell, DecimalMark::Point) || cellTime(cell, DecimalMark::Point) ||
           (cell.size() > 1 && cell.find_first_not_of("0123456789:.") == std::string::npos);
}

bool isSplit(const Record& record) {
    return record.cells.size() > 1;
}

/// Where titles are least likely.
std::span<const Record> laterHalf(const Records& records) {
    return std::span(records).subspan(records.size() / 2);
}

template <class Test>
bool holdsForMost(const Records& records, Test test) {
    const auto later = laterHalf(records);
    return 2 * static_cast<std::size_t>(std::ranges::count_if(later, test)) > later.size();
}

/// Whether commas split the line before `line` as they split that line, which another delimiter is first to split.
bool commasCameFirst(const Records& byComma, int line) {
    const auto found = std::ranges::find(byComma, line, &Record::line);
    return found != byComma.begin() && found != byComma.end() && isSplit(*found) &&
           found->cells.size() == (found - 1)->cells.size();
}

char findDelimiter(std::string_view text) {
    if (text.size() > 5 && asciiLower(text.substr(0, 4)) == "sep=" && (text[5] == '\r' || text[5] == '\n'))
        return text[4];
    const Records byComma = firstRecords(text, ',');
    for (const char delimiter : {'\t', ';', '|'}) {
        const Records records = firstRecords(text, delimiter);
        if (holdsForMost(records, [](const Record& record) { return record.filled() > 1; }) &&
            !commasCameFirst(byComma, std::ranges::find_if(records, isSplit)->line))
            return delimiter;
    }
    const bool hasCommas = holdsForMost(byComma, isSplit);
    const auto standsAlone = [hasCommas](const std::string& cell) {
        return hasCommas ? cellNumber(cell, DecimalMark::Comma) && !cell.ends_with(',') && !cell.starts_with(',')
                         : isFigure(cell);
    };
    if (holdsForMost(firstRecords(text, ' '), [&](const Record& record) {
            return isSplit(record) && (std::ranges::all_of(record.cells, standsAlone) ||
                                       (!hasCommas && std::ranges::count_if(record.cells, standsAlone) > 1));
        }))
        return ' ';
    // One name above numbers such as 0,5 is one column.
    const auto isWhole = [](const std::string& cell) {
        return cell.find_first_not_of("-0123456789") == std::string::npos;
    };
    if (byComma.size() > 1 && !isSplit(byComma[0]) &&
        std::all_of(byComma.begin() + 1, byComma.end(), [&](const Record& record) {
            return record.cells.size() <= 2 && std::ranges::all_of(record.cells, isWhole);
        }))
        return '\n';
    if (std::ranges::any_of(byComma, isSplit))
        return ',';
    for (const char delimiter : {'\t', ';'})
        if (std::ranges::any_of(firstRecords(text, delimiter), isSplit))
            return delimiter;
    return ',';
}

std::size_t usualWidth(const Records& records) {
    std::map<std::size_t, std::size_t> counts;
    for (const Record& record : laterHalf(records))
        ++counts[record.cells.size()];
    return std::max_element(counts.rbegin(), counts.rend(), [](auto a, auto b) { return a.second < b.second; })->first;
}

std::vector<std::size_t> columnsOfFigures(const Records& records, std::size_t width) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < width; ++column) {
        int lead = 0;
        for (const Record& record : laterHalf(records))
            if (column < record.cells.size() && !isMissing(record.cells[column]))
                lead += isFigure(record.cells[column]) ? 2 : -1;
        if (lead > 0)
            columns.push_back(column);
    }
    return columns;
}

struct CellKinds {
    std::size_t figures = 0;
    std::size_t words = 0;
};

CellKinds kindsIn(const Record& record, const std::vector<std::size_t>& columns) {
    CellKinds kinds;
    for (const std::size_t column : columns)
        if (column < record.cells.size() && !isMissing(record.cells[column]))
            ++(isFigure(record.cells[column]) ? kinds.figures : kinds.words);
    return kinds;
}

std::string_view withoutBrackets(std::string_view cell) {
    const bool bracketed =
        (cell.starts_with('(') && cell.ends_with(')')) || (cell.starts_with('[') && cell.ends_with(']'));
    return bracketed ? cell.substr(1, cell.size() - 2) : cell;
}

bool isUnitsRow(const Record& record, const Record& above) {
    if (above.line + 1 != record.line || above.filled() < 2 || above.cells.size() != record.cells.size())
        return false;
    // "Second,Rating" below "Maximum,100" is the header itself.
    const bool belowNames = std::ranges::none_of(above.cells, isFigure);
    for (std::size_t i = 0; i < record.cells.size(); ++i)
        if (const std::string& cell = record.cells[i];
            secondsIn(withoutBrackets(cell)) && (isTimeName(above.cells[i]) || (belowNames && cell.size() <= 5)))
            return true;
    return std::ranges::all_of(record.cells,
                               [](const std::string& cell) { return cell.empty() || withoutBrackets(cell) != cell; });
}

/// The last row of names above the first row of figures; in a table of words, the first row that is no title.
std::optional<std::size_t> findHeader(const Records& records, const std::vector<std::size_t>& figureColumns,
                                      std::size_t width) {
    const auto isWide = [width](const Record& record) {
        return record.filled() > 1 ? 2 * record.filled() >= width : width == 1;
    };
    if (figureColumns.empty())
        return (std::ranges::find_if(records, isWide) - records.begin()) % records.size();
    std::optional<std::size_t> names;
    std::optional<std::size_t> partlyNames;
    for (std::size_t i = 0; i < records.size(); ++i) {
        const Record& record = records[i];
        const CellKinds kinds = kindsIn(record, figureColumns);
        // Such as "Subject,12" above a wider table.
        const bool isRemark = !names && (record.cells.size() < width || !isWide(record));
        if (kinds.words == 0 && kinds.figures > 0 && !isRemark)
            break;
        if (kinds.words == 0)
            continue;
        if (kinds.figures == 0 &&
            (!names || record.filled() >= records[*names].filled() || isUnitsRow(record, records[*names])))
            names = i;
        else if (kinds.figures > 0 && isWide(record) && !partlyNames)
            partlyNames = i;
    }
    if (names && (isWide(records[*names]) || (!partlyNames && width == 2 && records[*names].cells[0].empty())))
        return names;
    return partlyNames;
}

/// R starts each row with its name, in quotes unless it is the row's number, and has no name for that column.
bool hasRowNames(std::span<const Record> body, std::size_t named, char delimiter) {
    std::size_t number = 0;
    return !body.empty() && std::ranges::all_of(body, [&](const Record& record) {
        const bool isNumbered = delimiter != ',' && record.cells[0] == std::to_string(++number);
        return record.cells.size() == named + 1 && !record.cells.back().empty() && (record.startsQuoted || isNumbered);
    });
}

/// NIST's reference data sets describe themselves at length, and then name their columns after "Data:".
std::optional<TableLayout> nistLayout(std::string_view text) {
    if (!text.starts_with("NIST/ITL StRD"))
        return std::nullopt;
    std::optional<TableLayout> layout;
    for (const Record& record : firstRecords(text, ' '))
        if (record.cells[0] == "Data:" && isSplit(record))
            layout = {.delimiter = ' ',
                      .names = {record.cells.begin() + 1, record.cells.end()},
                      .headerLine = record.line,
                      .bodyLine = record.line + 1};
    return layout;
}

} // namespace

TableLayout findLayout(std::string_view text) {
    if (const auto nist = nistLayout(text))
        return *nist;
    TableLayout layout{.delimiter = findDelimiter(text)};
    const Records records = firstRecords(text, layout.delimiter);
    if (records.empty())
        return layout;
    const std::size_t width = usualWidth(records);
    const std::vector<std::size_t> figureColumns = columnsOfFigures(records, width);
    layout.numbersFirst = !figureColumns.empty() && figureColumns[0] == 0;
    const auto header = findHeader(records, figureColumns, width);
    if (!header) {
        const auto first = std::ranges::find_if(
            records, [&](const Record& record) { return kindsIn(record, figureColumns).figures > 0; });
        layout.names.resize(width);
        layout.bodyLine = first == records.end() ? 1 : first->line;
        return layout;
    }
    const Record& last = records[*header];
    const bool hasUnits = *header > 0 && isUnitsRow(last, records[*header - 1]);
    const Record& names = hasUnits ? records[*header - 1] : last;
    layout.names = names.cells;
    layout.headerLine = names.line;
    layout.bodyLine = last.line + 1;
    if (hasUnits) {
        layout.unitsLine = last.line;
        for (std::size_t i = 0; i < last.cells.size(); ++i)
            if (!isMissing(withoutBrackets(last.cells[i])) && !unitInName(layout.names[i]))
                layout.names[i] += " (" + std::string(withoutBrackets(last.cells[i])) + ')';
    }
    if (hasRowNames(std::span(records).subspan(*header + 1), layout.names.size(), layout.delimiter))
        layout.names.insert(layout.names.begin(), "row");
    // NumPy and gnuplot write the header as a comment.
    if (layout.names[0] == "#" && layout.names.size() > width)
        layout.names.erase(layout.names.begin());
    else if (layout.names[0].starts_with("# "))
        layout.names[0] = std::string(trimmed(std::string_view(layout.names[0]).substr(1)));
    return layout;
}

} // namespace durative
