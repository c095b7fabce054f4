#include "core/document/xml/typed_values.h"

#include "core/base/durations.h"
#include "core/base/numbers.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace durative {

std::string fromTyped(const Field& field, std::string_view typed) {
    std::string text(trimmed(typed));
    if (!field.isNumeric())
        return text;
    constexpr std::string_view minusSign = "−";
    if (text.starts_with(minusSign))
        text.replace(0, minusSign.size(), "-");
    text = asciiLower(text);
    std::ranges::replace(text, ',', '.');
    if (field.type == FieldType::Seconds && text == "never")
        return text;
    // Days stay days, so that they follow the character's.
    if (const auto days = field.type == FieldType::Seconds ? parseSpan(text, 1) : std::nullopt;
        days && days != parseDuration(text))
        return formatNumber(*days) + 'd';
    const bool isPercentage = field.type != FieldType::Seconds && text.ends_with('%');
    if (isPercentage)
        text.pop_back();
    const std::optional<double> value = field.type == FieldType::Seconds ? parseDuration(text) : parseNumber(text);
    return value ? formatNumber(isPercentage ? *value * 0.01 : *value) : std::string(trimmed(typed));
}

std::string toTyped(const Field& field, std::string_view stored) {
    const std::optional<double> value = field.type == FieldType::Seconds ? parseSpan(stored, 1) : std::nullopt;
    if (!value)
        return std::string(stored);
    return *value < endless && value != parseSpan(stored, 2) ? formatNumber(*value) + " d" : durationText(*value);
}

std::size_t typedChoice(std::string_view what, std::string_view typed, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, asciiLower(typed));
    if (found == choices.end())
        throw std::runtime_error(std::string(what) + " cannot be " + inQuotes(typed) +
                                 advice(typed, {choices.begin(), choices.end()}));
    return found - choices.begin();
}

std::string durationText(double seconds) {
    if (seconds >= endless)
        return "never";
    if (seconds >= 7200 && std::fmod(seconds, 1800) == 0)
        return formatNumber(seconds / 3600) + " h";
    if (seconds >= 120 && std::fmod(seconds, 30) == 0)
        return formatNumber(seconds / 60) + " min";
    if (seconds > 0 && seconds < 1)
        return formatNumber(seconds * 1000) + " ms";
    return formatNumber(seconds) + " s";
}

std::string roundedNumber(double value, int digits) {
    return value == 0 ? "0"
                      : steppedNumber(value, std::pow(10.0, std::floor(std::log10(std::abs(value))) + 1 - digits));
}

std::string steppedNumber(double value, double step) {
    return formatNumber(std::round(value / step) * step);
}

} // namespace durative
