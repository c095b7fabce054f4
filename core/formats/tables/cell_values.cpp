#include "core/formats/tables/cell_values.h"

#include "core/base/diagnostic.h"
#include "core/base/numbers.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <string>

namespace durative {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view digits = "0123456789";
constexpr std::size_t longestNumber = 64;

bool allDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

/// Like 1,234 or -12,345,678, with this separator.
bool isGrouped(std::string_view text, char separator) {
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    const std::size_t first = text.find(separator);
    if (first > 3 || text.starts_with('0') || !allDigits(text.substr(0, first)))
        return false;
    for (text.remove_prefix(first); !text.empty(); text.remove_prefix(4))
        if (text.size() < 4 || text[0] != separator || !allDigits(text.substr(1, 3)))
            return false;
    return true;
}

/// Without typographic signs and spaces, or the apostrophe that keeps a spreadsheet from reading a formula.
std::string plainSpelling(std::string_view cell) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> respellings{
        {{"\u2212", "-"}, {"\u2013", "-"}, {"\u00A0", " "}, {"\u202F", " "}, {"\u2009", " "}, {"\u2019", "'"}}};
    std::string text(cell.substr(cell.starts_with('\'') ? 1 : 0));
    for (const auto& [fancy, plain] : respellings)
        for (std::size_t at = text.find(fancy); at != std::string::npos; at = text.find(fancy))
            text.replace(at, fancy.size(), plain);
    return std::string(trimmed(text));
}

std::optional<double> numberWithMark(std::string text, char mark) {
    const std::size_t wholeEnd = std::min(text.find(mark), text.size());
    for (const char separator : {mark == ',' ? '.' : ',', ' ', '\''})
        if (isGrouped(std::string_view(text).substr(0, wholeEnd), separator)) {
            const auto end = text.begin() + static_cast<std::ptrdiff_t>(wholeEnd);
            text.erase(std::remove(text.begin(), end, separator), end);
            break;
        }
    if (mark == ',' && text.find('.') != std::string::npos)
        return std::nullopt;
    std::ranges::replace(text, mark, '.');
    return parseNumber(text);
}

struct Readings {
    std::optional<double> withPoint;
    std::optional<double> withComma;
};

Readings readingsOf(std::string_view cell) {
    if (cell.size() > longestNumber || cell.find_first_of(digits) == std::string_view::npos)
        return {};
    const std::string text = plainSpelling(cell);
    const bool percent = text.ends_with('%');
    const std::string bare(trimmed(std::string_view(text).substr(0, text.size() - (percent ? 1 : 0))));
    const auto read = [&](char mark) {
        const auto value = numberWithMark(bare, mark);
        return value && percent ? *value / 100 : value;
    };
    return {read('.'), read(',')};
}

/// A date, then perhaps a time of day and a zone as in ISO 8601.
std::optional<double> calendarTime(std::string_view text) {
    if (!startsWithDate(text))
        return std::nullopt;
    const auto part = [text](std::size_t at, std::size_t size) {
        return std::stoi(std::string(text.substr(at, size)));
    };
    const auto date = text[2] == '.' ? std::chrono::year(part(6, 4)) / part(3, 2) / part(0, 2)
                                     : std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
    if (!date.ok())
        return std::nullopt;
    double seconds = std::chrono::duration<double>(std::chrono::sys_days(date).time_since_epoch()).count();
    if (text.size() == 10)
        return seconds;
    if (text[10] != 'T' && text[10] != ' ')
        return std::nullopt;
    std::string_view clock = text.substr(11);
    if (const std::size_t sign = clock.find_first_of("+-"); sign != std::string_view::npos) {
        std::string zone(clock.substr(sign + 1)); // 01:00, 0100 or 01
        std::erase(zone, ':');
        const auto zoneMinutes = zone.size() < 2 ? std::nullopt : clockTime(zone.substr(0, 2) + ":0" + zone.substr(2));
        if (!zoneMinutes)
            return std::nullopt;
        seconds += *zoneMinutes * (clock[sign] == '+' ? -60 : 60);
        clock = trimmed(clock.substr(0, sign));
    }
    for (const std::string_view universal : {"Z", "UTC", "GMT"})
        if (clock.ends_with(universal))
            clock = trimmed(clock.substr(0, clock.size() - universal.size()));
    const auto ofDay = clockTime(clock);
    if (!ofDay)
        return std::nullopt;
    return seconds + *ofDay * (std::ranges::count(clock, ':') == 1 ? 60 : 1);
}

} // namespace

bool startsWithDate(std::string_view cell) {
    return std::ranges::any_of(
        std::array{"0000-00-00"sv, "0000/00/00"sv, "00.00.0000"sv}, [cell](std::string_view form) {
            return std::ranges::equal(cell.substr(0, form.size()), form, [](char given, char wanted) {
                return wanted == '0' ? given >= '0' && given <= '9' : given == wanted;
            });
        });
}

bool isMissing(std::string_view cell) {
    static constexpr std::array words{""sv,     "na"sv, "n/a"sv, "#n/a"sv, "nan"sv, "-nan"sv,   "null"sv,
                                      "none"sv, "-"sv,  "--"sv,  "."sv,    "?"sv,   "\u2013"sv, "\u2014"sv};
    return cell.size() <= 4 && std::ranges::find(words, asciiLower(cell)) != words.end();
}

bool startsLikeNumber(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of("+-.,'(<>~ \u2212");
    return first != std::string_view::npos && allDigits(cell.substr(first, 1));
}

DecimalMark decimalMarkOf(std::string_view cell) {
    if (cell.find(',') == std::string_view::npos && parseNumber(cell))
        return cell.find('.') == std::string_view::npos || isGrouped(cell, '.') ? DecimalMark::Unknown
                                                                                : DecimalMark::Point;
    const Readings readings = readingsOf(cell);
    if (readings.withPoint.has_value() == readings.withComma.has_value())
        return DecimalMark::Unknown;
    return readings.withPoint ? DecimalMark::Point : DecimalMark::Comma;
}

std::optional<double> cellNumber(std::string_view cell, DecimalMark mark) {
    if (mark != DecimalMark::Comma)
        if (const auto plain = parseNumber(cell))
            return plain;
    const auto [withPoint, withComma] = readingsOf(cell);
    if (!withPoint || !withComma)
        return withPoint ? withPoint : withComma;
    if (mark == DecimalMark::Unknown && cell.find(',') != std::string_view::npos)
        return std::nullopt;
    return mark == DecimalMark::Comma ? withComma : withPoint;
}

std::optional<double> cellTime(std::string_view cell, DecimalMark mark) {
    if (cell.ends_with('%') || cell.size() > longestNumber)
        return std::nullopt;
    if (const auto seconds = cellNumber(cell, mark))
        return seconds;
    if (const auto moment = calendarTime(cell))
        return moment;
    if (cell.starts_with('-'))
        if (const auto before = clockTime(cell.substr(1)))
            return -*before;
    return parseDuration(plainSpelling(cell), [mark](std::string_view count) { return cellNumber(count, mark); });
}

} // namespace durative
