#pragma once

#include "core/base/time.h"

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace durative {

/// Takes output piece by piece.
using TextSink = std::function<void(std::string_view)>;

/// A user's text as one CSV field. Text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string csvText(std::string_view text);

/// A number that is already spelt, and so keeps its minus sign as it is.
struct CsvNumber {
    std::string digits;
};

CsvNumber csvNumber(double value);
CsvNumber csvFixed(double value, int decimals);
/// In seconds.
CsvNumber csvTime(Micros time);

/// Adds each field with a comma after it.
template <class Value>
void appendCsvFields(std::string& text, const Value& value) {
    if constexpr (std::same_as<Value, CsvNumber>)
        (text += value.digits) += ',';
    else if constexpr (std::convertible_to<Value, std::string_view>)
        (text += csvText(value)) += ',';
    else if constexpr (std::integral<Value>)
        (text += std::to_string(value)) += ',';
    else if constexpr (std::floating_point<Value>)
        appendCsvFields(text, csvNumber(value));
    else if constexpr (requires { value.has_value(); })
        value ? appendCsvFields(text, *value) : appendCsvFields(text, CsvNumber());
    else
        for (const auto& item : value)
            appendCsvFields(text, item);
}

/// Adds a line of at least one field. All text counts as a user's, a bool is 0 or 1, an optional that is absent is an
/// empty field, and a container gives a field for each item.
template <class... Values>
void appendCsvRow(std::string& text, const Values&... values) {
    (appendCsvFields(text, values), ...);
    text.back() = '\n';
}

template <class... Values>
std::string csvRow(const Values&... values) {
    std::string line;
    appendCsvRow(line, values...);
    return line;
}

} // namespace durative
