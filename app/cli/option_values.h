#pragma once

#include "core/base/limits.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// Each throws for a value that its flag cannot take.

namespace durative {

/// Throws "SUBJECT: WHY", where the subject is a file or the program.
void refuseIf(bool isWrong, std::string_view why, std::string_view subject = "durative");
/// Throws "durative: FLAG cannot be 'TEXT'; REMEDY".
[[noreturn]] void refuseValue(std::string_view flag, std::string_view text, std::string_view remedy);

/// The value of a flag such as `--rate`, from `min` to `max`.
double numberOption(std::string_view flag, const std::string& text, double min, double max);
/// In seconds, from a number of them or one with a unit. `day` is the character's.
double timeOption(std::string_view flag, const std::string& text, double day, double min = 0,
                  double max = limits::magnitude);
std::int64_t wholeOption(std::string_view flag, const std::string& text, std::int64_t min, std::int64_t max);
std::uint32_t seedOption(const std::string& text);
/// In seconds, from a unit such as "ms" or a number such as 0.04.
double timeUnitOption(std::string_view flag, const std::string& text);

/// The place of a flag's value among its choices, in any letter case.
std::size_t choiceOption(std::string_view flag, const std::string& text, std::span<const std::string_view> choices);

/// Both sides of a value that is written in this form, such as NAME=IMPULSE.
std::pair<std::string, std::string> splitAtEquals(std::string_view flag, std::string_view form, std::string_view text);

} // namespace durative
