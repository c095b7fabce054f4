#pragma once

#include "app/cli/option_values.h"
#include "core/base/diagnostic.h"
#include "core/base/limits.h"
#include "core/formats/tables/cell_values.h"

#include <fmt/format.h>

namespace durative {

/// In seconds, from a unit such as "ms" or a number such as 0.04.
inline double timeUnitOption(std::string_view flag, const std::string& text) {
    if (startsLikeNumber(text))
        return numberOption(flag, text, 1 / limits::magnitude, limits::magnitude);
    if (const std::optional<double> seconds = secondsIn(text))
        return *seconds;
    throw std::runtime_error(
        fmt::format("{} is {}; give ms, s, min, h, d or a number of seconds", flag, inQuotes(text)));
}

} // namespace durative
