#include "app/cli/option_values.h"

#include "core/base/durations.h"
#include "core/document/xml/typed_values.h"

#include <fmt/format.h>

namespace durative {

double numberOption(std::string_view flag, const std::string& text, double min, double max) {
    const std::optional<double> value = parseNumber(text);
    if (!value || *value < min || *value > max)
        throw std::runtime_error(
            fmt::format("durative: {} cannot be {}; give a number from {} to {}", flag, inQuotes(text), min, max));
    return *value;
}

double timeOption(std::string_view flag, const std::string& text, double day, double min, double max) {
    const std::optional<double> value = parseSpan(text, day);
    if (!value || *value < min || *value > max)
        throw std::runtime_error(fmt::format(
            "durative: {} cannot be {}; give a number from {} to {}, of seconds or with a unit: ms, s, min, h or d",
            flag, inQuotes(text), min, max));
    return *value;
}

std::int64_t wholeOption(std::string_view flag, const std::string& text, std::int64_t min, std::int64_t max) {
    const std::optional<double> value = parseNumber(text);
    if (!value || *value != std::round(*value) || *value < static_cast<double>(min) ||
        *value > static_cast<double>(max))
        throw std::runtime_error(fmt::format("durative: {} cannot be {}; give a whole number from {} to {}", flag,
                                             inQuotes(text), min, max));
    return static_cast<std::int64_t>(*value);
}

std::size_t choiceOption(std::string_view flag, const std::string& text, std::span<const std::string_view> choices) {
    return typedChoice(fmt::format("durative: {}", flag), text, choices);
}

std::pair<std::string, std::string> splitAtEquals(std::string_view flag, std::string_view form, std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw std::runtime_error(fmt::format("durative: {} cannot be {}; write it as {}", flag, inQuotes(text), form));
    return {std::string(trimmed(text.substr(0, equals))), std::string(trimmed(text.substr(equals + 1)))};
}

} // namespace durative
