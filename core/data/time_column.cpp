#include "core/data/time_column.h"

#include "core/io/numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace durative {
namespace {

struct Timecode {
    double seconds = 0;
    double frames = 0;
};

/// HH:MM:SS:FF, with any fraction of a frame.
std::optional<Timecode> timecodeOf(std::string_view cell) {
    if (std::ranges::count(cell, ':') != 3)
        return std::nullopt;
    const std::size_t last = cell.rfind(':');
    const auto seconds = cellTime(cell.substr(0, last), DecimalMark::Point);
    std::string fraction(cell.substr(last + 1));
    std::ranges::replace(fraction, ',', '.');
    const auto frames = parseNumber(fraction);
    return seconds && frames && *frames >= 0 ? std::optional(Timecode{*seconds, *frames}) : std::nullopt;
}

/// The lowest common rate that has room for every frame number. Within one second nothing shows it.
double inferRate(const Table& table, std::size_t column) {
    constexpr double liveLinkRate = 60;
    double highest = 0;
    std::optional<double> firstSecond;
    bool rolledOver = false;
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        if (const auto code = timecodeOf(table.cell(row, column))) {
            highest = std::max(highest, std::floor(code->frames));
            firstSecond = firstSecond.value_or(code->seconds);
            rolledOver |= code->seconds != firstSecond;
        }
    for (const double rate : {24, 25, 30, 48, 50, 60, 100, 120, 240})
        if (rate > highest && (rolledOver || rate >= liveLinkRate))
            return rate;
    return highest + 1;
}

bool isDate(std::string_view cell) {
    return cell.size() >= 10 && cell[4] == '-' && cell[7] == '-';
}

bool looksLikeTime(const Table& table, std::size_t column) {
    if (table.time(0, column) && !table.number(0, column))
        return true;
    std::optional<double> previous;
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        if (const auto time = table.time(row, column)) {
            if (previous && *time <= *previous)
                return false;
            previous = time;
        }
    return previous.has_value();
}

} // namespace

std::optional<std::size_t> findTimeColumn(const Table& table, const std::vector<std::size_t>& candidates) {
    for (const char* name : {"time", "timestamp", "timecode", "t", "seconds", "sec", "elapsed", "datetime", "date",
                             "minutes", "hours", "days", "day", "start", "frame", "x"})
        if (const auto column = table.find(name); column && std::ranges::count(candidates, *column) > 0)
            return column;
    if (candidates.size() > 1 && looksLikeTime(table, candidates[0]))
        return candidates[0];
    return std::nullopt;
}

RowTimes readTimes(const Table& table, std::size_t column, std::optional<double> rateHz, Diagnostics& diagnostics) {
    constexpr double day = 86'400;
    const std::string& name = table.columns()[column];
    const bool countsFrames = table.find("frame") == column;
    const bool hasTimecodes = timecodeOf(table.cell(0, column)) || timecodeOf(table.cell(table.rowCount() / 2, column));
    const double rate = rateHz ? *rateHz : hasTimecodes ? inferRate(table, column) : 1;
    if (!rateHz && (hasTimecodes || countsFrames))
        diagnostics.warning({table.line(0)}, fmt::format("{} states no frame rate; it is taken to be {} a second",
                                                         inQuotes(name), formatNumber(rate)));
    if (rateHz && !hasTimecodes && !countsFrames)
        diagnostics.warning({table.line(0)},
                            fmt::format("the rate is not used, since {} gives the times", inQuotes(name)));

    RowTimes times{.fromClock = hasTimecodes};
    times.seconds.reserve(table.rowCount());
    LineTally timeless;
    double previous = 0;
    for (std::size_t row = 0; row < table.rowCount() && !diagnostics.errorsOverflow(); ++row) {
        const std::string_view cell = table.cell(row, column);
        std::optional<double> time = hasTimecodes ? std::nullopt : table.time(row, column);
        if (const auto code = hasTimecodes ? timecodeOf(cell) : std::nullopt) {
            time = code->seconds + code->frames / rate;
            if (previous - *time > day / 2) // past midnight
                *time += day;
            previous = *time;
        } else if (time && countsFrames) {
            *time /= rate;
        }
        if (time)
            times.fromClock |= isDate(cell);
        else if (startsLikeNumber(cell))
            diagnostics.error({table.line(row)}, table.whyNoTime(row, column));
        else
            timeless.add(table.line(row));
        times.seconds.push_back(time.value_or(std::numeric_limits<double>::quiet_NaN()));
    }
    timeless.report(diagnostics, fmt::format("this row has no time in {}, and is left out", inQuotes(name)));
    return times;
}

} // namespace durative
