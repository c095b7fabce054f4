#include "core/base/csv.h"

#include "core/base/numbers.h"

#include <fmt/format.h>

namespace durative {

std::string csvText(std::string_view text) {
    const std::string_view visible = trimmed(text);
    const bool isFormula = !visible.empty() && std::string_view("=+-@").find(visible.front()) != std::string_view::npos;
    // Semicolons and tabs are separators to some spreadsheets, where they would start a new cell.
    const bool needsQuotes = text.find_first_of(",;\t\"\r\n") != std::string_view::npos;
    std::string field = needsQuotes ? "\"" : "";
    if (isFormula)
        field += '\'';
    for (const char letter : text)
        field.append(letter == '"' ? 2 : 1, letter);
    return needsQuotes ? field + '"' : field;
}

CsvNumber csvNumber(double value) {
    return {formatNumber(value)};
}

CsvNumber csvFixed(double value, int decimals) {
    return {fmt::format("{:.{}f}", value, decimals)};
}

CsvNumber csvTime(Micros time) {
    return {formatTime(time)};
}

} // namespace durative
