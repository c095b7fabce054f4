#pragma once

#include "core/base/durations.h"

#include <optional>
#include <string_view>

// Numbers and times as people and spreadsheets write them.

namespace durative {

/// Settles only what a number leaves open, as 1,234 and 1.234 do.
enum class DecimalMark { Point, Comma, Unknown };

/// Empty, or a word for no value, such as NA, NaN or a dash.
bool isMissing(std::string_view cell);

/// Whether a cell is meant as a number or a time, however it goes on.
bool startsLikeNumber(std::string_view cell);

/// The mark that a number proves its writer to use: 0,5 does, while 1,234 and 12 do not.
DecimalMark decimalMarkOf(std::string_view cell);

/// Reads 0.5, 0,5, 50%, 1,234.5 and 1 234,5. With an unknown mark, 1.234 is a fraction and 1,234 is refused.
std::optional<double> cellNumber(std::string_view cell, DecimalMark mark);

/// In seconds, from 62.5, 1:02.5, 0:01:02.5, 250 ms or 2 min; from 1970 for 2024-03-01 12:00:00.
std::optional<double> cellTime(std::string_view cell, DecimalMark mark);

/// As 2024-03-23, 2024/03/23 or 23.03.2024, whose orders are the same everywhere.
bool startsWithDate(std::string_view cell);

} // namespace durative
