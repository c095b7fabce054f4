#include "app/cli/option_values.h"

#include "core/base/durations.h"
#include "core/document/xml/typed_values.h"
#include "core/formats/tables/cell_values.h"

#include <fmt/format.h>

namespace durative {

void refuseIf(bool isWrong, std::string_view why, std::string_view subject) {
    if (isWrong)
        throw std::runtime_error(fmt::format("{}: {}", subject, why));
}

void refuseValue(std::string_view flag, std::string_view text, std::string_view remedy) {
    throw std::runtime_error(fmt::format("durative: {} cannot be {}; {}", flag, inQuotes(text), remedy));
}

double numberOption(std::string_view flag, const std::string& text, double min, double max) {
    const std::optional<double> value = parseNumber(text);
    if (!value || *value < min || *value > max)
        refuseValue(flag, text, fmt::format("give a number from {} to {}", min, max));
    return *value;
}

double timeOption(std::string_view flag, const std::string& text, double day, double min, double max) {
    const std::optional<double> value = parseSpan(text, day);
    if (!value || *value < min || *value > max)
        refuseValue(
            flag, text,
            fmt::format("give a number from {} to {}, of seconds or with a unit: ms, s, min, h or d", min, max));
    return *value;
}

std::int64_t wholeOption(std::string_view flag, const std::string& text, std::int64_t min, std::int64_t max) {
    const std::optional<double> value = parseNumber(text);
    if (!value || *value != std::round(*value) || *value < static_cast<double>(min) ||
        *value > static_cast<double>(max))
        refuseValue(flag, text, fmt::format("give a whole number from {} to {}", min, max));
    return static_cast<std::int64_t>(*value);
}

std::uint32_t seedOption(const std::string& text) {
    return static_cast<std::uint32_t>(wholeOption("--seed", text, 0, UINT32_MAX));
}

double timeUnitOption(std::string_view flag, const std::string& text) {
    if (startsLikeNumber(text))
        return numberOption(flag, text, 1 / limits::magnitude, limits::magnitude);
    if (const std::optional<double> seconds = secondsIn(text))
        return *seconds;
    throw std::runtime_error(
        fmt::format("{} is {}; give ms, s, min, h, d or a number of seconds", flag, inQuotes(text)));
}

std::size_t choiceOption(std::string_view flag, const std::string& text, std::span<const std::string_view> choices) {
    return typedChoice(fmt::format("durative: {}", flag), text, choices);
}

std::pair<std::string, std::string> splitAtEquals(std::string_view flag, std::string_view form, std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        refuseValue(flag, text, fmt::format("write it as {}", form));
    return {std::string(trimmed(text.substr(0, equals))), std::string(trimmed(text.substr(equals + 1)))};
}

} // namespace durative
