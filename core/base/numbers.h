#pragma once

#include "core/base/time.h"

#include <optional>
#include <string>
#include <string_view>

// Numbers as text, the same in every locale.

namespace durative {

std::string_view trimmed(std::string_view text);

/// A finite decimal number, with an optional sign, exponent and surrounding space.
std::optional<double> parseNumber(std::string_view text);

/// Twelve significant digits, without trailing zeros.
std::string formatNumber(double value);

/// In seconds, exactly, without trailing zeros. The time must not be negative.
std::string formatTime(Micros time);

} // namespace durative
