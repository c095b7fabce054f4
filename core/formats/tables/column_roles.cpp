#include "core/formats/tables/column_roles.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace durative {
namespace {

/// The surest first.
const std::vector<std::string_view> personWords{
    "participant", "subject", "rater", "respondent", "person", "observer", "annotator", "coder",
    "judge",       "face",    "subj",  "sub",        "ppt",    "pp",       "pid",       "patient",
    "player",      "user",    "id",    "who",        "name",   "speaker",  "character", "actor"};

/// As "Subject", "subject_nr" and "SubjectID" are all "subject".
std::string withoutIdWord(std::string_view name) {
    std::string loose = looseName(name);
    for (const std::string_view end : {"id", "no", "nr", "num", "number", "code", "name", "index", "#"})
        if (loose.size() > end.size() + 1 && loose.ends_with(end))
            return loose.substr(0, loose.size() - end.size());
    return loose;
}

template <class Test>
bool mostCellsPass(const Table& table, std::size_t column, Test test) {
    constexpr int enough = 100;
    int seen = 0;
    int passed = 0;
    for (std::size_t row = 0; row < table.rowCount() && seen < enough; ++row)
        if (const std::string_view cell = table.cell(row, column); !isMissing(cell)) {
            ++seen;
            passed += test(cell) ? 1 : 0;
        }
    return passed > 0 && 2 * passed >= seen;
}

/// Not Min or Max, which are also people's names.
bool isSummaryLabel(std::string_view cell) {
    static const std::set<std::string, std::less<>> words{
        "total", "totals", "subtotal", "sum", "mean", "average", "avg", "median", "sd", "std", "stdev", "sem", "count"};
    if (cell.ends_with(':'))
        cell.remove_suffix(1);
    // Spreadsheets write "P1 Total" and "Grand Average".
    return !startsLikeNumber(cell) && words.contains(asciiLower(cell.substr(cell.rfind(' ') + 1)));
}

bool looksLikeCode(double value) {
    static const std::set<double> codes{77,    88,   97,   98,   99,   777,  888,   997,    998,    999,
                                        999.9, 7777, 8888, 9997, 9998, 9999, 99999, 999999, 9999999};
    return value == -1 || value == -9 || codes.contains(std::abs(value));
}

} // namespace

TableColumn requireColumn(const Table& table, std::string_view name, Diagnostics& diagnostics,
                          std::string_view remedy) {
    const TableColumn column = table.find(name);
    if (!column)
        diagnostics.error({table.headerLine()},
                          fmt::format("there is no column {}{}", inQuotes(name),
                                      advice(name, {table.columns().begin(), table.columns().end()}, remedy)));
    return column;
}

void warnOfUnusedColumns(const Table& table, const std::set<std::size_t>& used, Diagnostics& diagnostics) {
    constexpr std::size_t mostNamed = 8;
    const auto isFilled = [](std::string_view cell) { return !cell.empty(); };
    std::vector<std::string> unused;
    for (std::size_t column = 0; column < table.columns().size() && unused.size() <= mostNamed; ++column)
        if (!used.contains(column) && !firstCell(table, column, isFilled).empty())
            unused.push_back(unused.size() < mostNamed ? inQuotes(table.columns()[column]) : "and more");
    if (!unused.empty())
        diagnostics.warning({table.headerLine()},
                            fmt::format("columns that are left out: {}", fmt::join(unused, ", ")));
}

std::string_view firstCell(const Table& table, std::size_t column, bool (*test)(std::string_view)) {
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        if (test(table.cell(row, column)))
            return table.cell(row, column);
    return {};
}

bool holdsFigures(const Table& table, std::size_t column) {
    return mostCellsPass(table, column, startsLikeNumber);
}

Indices numberColumns(const Table& table) {
    Indices columns;
    for (std::size_t column = 0; column < table.columns().size(); ++column)
        if (mostCellsPass(table, column,
                          [](std::string_view cell) { return cellNumber(cell, DecimalMark::Point).has_value(); }))
            columns.push_back(column);
    return columns;
}

bool isBookkeeping(const Table& table, std::size_t column) {
    static const std::set<std::string> words{"group", "condition", "trial", "session", "block",  "index",
                                             "row",   "sample",    "frame", "end",     "success"};
    const std::string& name = table.columns()[column];
    // R and pandas leave the column that numbers the rows without a name.
    if (name == "column 1" && table.headerLine() > 0 && table.rowCount() > 1)
        return table.number(0, column).value_or(0) + 1 == table.number(1, column);
    const std::string word = withoutIdWord(name);
    // A face's tracker states its confidence, but a person may also rate theirs.
    return word == "confidence" ? table.find("success").has_value()
                                : words.contains(word) || std::ranges::count(personWords, word) > 0;
}

bool isNamedForOnePerson(std::string_view name) {
    const std::string loose = looseName(name);
    const std::string start = loose.substr(0, loose.find_last_not_of("0123456789") + 1);
    return start != loose && (start.empty() || start == "p" || start == "s" || start == "r" ||
                              std::ranges::count(personWords, start) > 0);
}

Indices sampleRows(const Table& table, Diagnostics& diagnostics) {
    Indices rows;
    LineTally summaries;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        std::size_t first = 0;
        while (first + 1 < table.columns().size() && table.cell(row, first).empty())
            ++first;
        if (isSummaryLabel(table.cell(row, first)))
            summaries.add(table.line(row));
        else
            rows.push_back(row);
    }
    summaries.report(diagnostics, "this row sums up others, and is left out");
    return rows;
}

TableColumn participantColumn(const Table& table, const Indices& rows) {
    std::vector<std::string> words(table.columns().size());
    std::ranges::transform(table.columns(), words.begin(), withoutIdWord);
    for (const std::string_view word : personWords)
        for (std::size_t column = 0; column < words.size(); ++column) {
            // A bare "face" may be a rating of one.
            if (words[column] != word || looseName(table.columns()[column]) == "face")
                continue;
            std::set<std::string_view> names;
            for (const std::size_t row : rows)
                names.insert(table.cell(row, column));
            names.erase("");
            if (names.size() > 1 && 2 * names.size() <= rows.size())
                return column;
        }
    return std::nullopt;
}

TableColumn eventColumn(const Table& table) {
    for (const char* name : {"impulse", "event", "event type", "outcome", "stimulus"})
        if (const TableColumn column = table.find(name); column && !holdsFigures(table, *column))
            return column;
    return std::nullopt;
}

std::vector<double> likelyMissingCodes(const std::vector<double>& values) {
    std::set<double> suspects;
    double least = HUGE_VAL;
    double greatest = 0;
    for (const double value : values)
        if (looksLikeCode(value)) {
            suspects.insert(value);
        } else {
            least = std::fmin(least, value);
            greatest = std::fmax(greatest, std::abs(value));
        }
    std::vector<double> codes;
    for (const double value : suspects) {
        // -1 is a rating on a scale such as -3 to 3, whose other values may happen to be positive.
        const bool standsOut = value == -1 ? least >= 1 || (least >= 0 && greatest > 5)
                                           : std::abs(value) > 3 * greatest || (value < 0 && least >= 0);
        if (standsOut && least < HUGE_VAL)
            codes.push_back(value);
    }
    return codes;
}

} // namespace durative
