#pragma once

#include "core/model/fields.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Values as people type and read them, which is looser than how files hold them.

namespace durative {

/// The text to store for what was typed into a field: a decimal comma, a percentage, and for times "250 ms",
/// "2 min", "3 days" or "1:02.5". What cannot be understood comes back as it is, for `fieldProblem` to explain.
std::string fromTyped(const Field& field, std::string_view typed);

/// A stored value for display: times get a unit. `fromTyped` gives the same value back.
std::string toTyped(const Field& field, std::string_view stored);

/// The place of what was typed among choices in lower case, whatever its own. Else throws "WHAT cannot be ...".
std::size_t typedChoice(std::string_view what, std::string_view typed, std::span<const std::string_view> choices);

/// In the unit that reads best.
std::string durationText(double seconds);

/// To a few significant digits, so that a drag leaves a tidy number in the file.
std::string roundedNumber(double value, int digits = 3);

/// To the nearest multiple of `step`.
std::string steppedNumber(double value, double step);

} // namespace durative
