#pragma once

#include "core/base/numbers.h"

#include <functional>

// Lengths of time as people write them. All results are in seconds.

namespace durative {

/// How many seconds a unit such as "ms" or "minutes" has.
std::optional<double> secondsIn(std::string_view unit);

/// M:SS or H:MM:SS, with any fraction after a point or a comma, and no sign.
std::optional<double> clockTime(std::string_view text);

/// As `parseDuration` does, where a day lasts this long, and a week, a month and a year as many days as ever. "never"
/// is `endless`.
std::optional<double> parseSpan(std::string_view text, double day);

/// 62.5, 1:02.5, 0:01:02.5, 250 ms or 2 min.
std::optional<double>
parseDuration(std::string_view text,
              const std::function<std::optional<double>(std::string_view)>& readNumber = parseNumber);

} // namespace durative
