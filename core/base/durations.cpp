#include "core/base/durations.h"

#include "core/base/diagnostic.h"

#include <algorithm>
#include <map>

namespace durative {

constexpr std::string_view decimalDigits = "0123456789";

std::optional<double> secondsIn(std::string_view unit) {
    static const std::map<std::string_view, double> units{
        {"ns", 1e-9},      {"us", 1e-6},   {"\u00B5s", 1e-6}, {"microsecond", 1e-6},
        {"ms", 1e-3},      {"msec", 1e-3}, {"milli", 1e-3},   {"millisecond", 1e-3},
        {"s", 1},          {"sec", 1},     {"second", 1},     {"min", 60},
        {"minute", 60},    {"h", 3600},    {"hr", 3600},      {"hour", 3600},
        {"d", 86400},      {"day", 86400}, {"week", 604800},  {"month", 2629800},
        {"year", 31557600}};
    const std::string given = asciiLower(unit);
    for (const auto& [name, seconds] : units)
        if (given == name || (name.size() > 2 && given == std::string(name) + 's'))
            return seconds;
    return std::nullopt;
}

std::optional<double> clockTime(std::string_view text) {
    double minutes = 0;
    int parts = 0;
    for (std::size_t colon = text.find(':'); colon != std::string_view::npos; colon = text.find(':')) {
        const auto part =
            text.find_first_not_of(decimalDigits) == colon ? parseNumber(text.substr(0, colon)) : std::nullopt;
        if (!part || ++parts > 2 || (parts == 2 && *part >= 60))
            return std::nullopt;
        minutes = minutes * 60 + *part;
        text.remove_prefix(colon + 1);
    }
    std::string last(text);
    std::ranges::replace(last, ',', '.');
    const auto seconds = parseNumber(last);
    if (parts == 0 || !seconds || text.find_first_of(decimalDigits) != 0 || *seconds >= 60)
        return std::nullopt;
    return minutes * 60 + *seconds;
}

std::optional<double> parseDuration(std::string_view text,
                                    const std::function<std::optional<double>(std::string_view)>& readNumber) {
    if (text.find(':') != std::string_view::npos)
        return clockTime(text);
    const std::size_t unitStart = text.find_last_of("0123456789.") + 1;
    const std::optional<double> count = readNumber(text.substr(0, unitStart));
    const std::string_view unit = trimmed(text.substr(unitStart));
    const std::optional<double> seconds = unit.empty() ? 1.0 : secondsIn(unit);
    return count && seconds ? std::optional(*count * *seconds) : std::nullopt;
}

std::optional<double> parseSpan(std::string_view text, double day) {
    if (const std::optional<double> seconds = parseNumber(text))
        return seconds;
    text = trimmed(text);
    if (text == "never")
        return endless;
    const std::optional<double> seconds = parseDuration(text);
    const double unit = secondsIn(trimmed(text.substr(text.find_last_of("0123456789.") + 1))).value_or(1);
    return seconds && unit >= usualDay ? *seconds / usualDay * day : seconds;
}

} // namespace durative
