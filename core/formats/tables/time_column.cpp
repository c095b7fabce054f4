#include "core/formats/tables/time_column.h"

#include "core/base/numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

namespace durative {
namespace {

constexpr double secondsOfADay = 86'400;
constexpr double spreadsheetDaysBefore1970 = 25'569;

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

/// The likeliest first.
constexpr std::array timeNames{
    "time",  "timestamp",  "timecode", "t",      "at",          "seconds",      "second",       "sec",
    "secs",  "ms",         "msec",     "millis", "millisecond", "milliseconds", "elapsed",      "datetime",
    "start", "start time", "onset",    "date",   "minutes",     "minute",       "hours",        "hour",
    "days",  "day",        "weeks",    "week",   "frame",       "frames",       "frame number", "x"};

/// Of "Time in ms", "time.ms", "timeMs" and "time (ms)" alike, in small letters.
std::string lastWord(std::string_view name) {
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    name = name.substr(0, name.find_last_not_of(")] ") + 1);
    name.remove_prefix(name.find_last_of(" _./([-") + 1);
    for (std::size_t i = name.size(); i-- > 1;)
        if (isCapital(name[i]) && !isCapital(name[i - 1]))
            return asciiLower(name.substr(i));
    return asciiLower(name);
}

/// Of "minutes since onset" or "Zeit (Min.)". "Time of day" and "ratings per hour" name no unit.
std::optional<double> unitAmongWords(std::string_view name) {
    const std::string lower = asciiLower(name);
    std::string_view before;
    for (std::size_t start = 0; start < lower.size();) {
        const std::size_t end = std::min(lower.find_first_of(" _./()[]-", start), lower.size());
        const std::string_view word = std::string_view(lower).substr(start, end - start);
        if (word.size() > 1 && secondsIn(word) && before != "of" && before != "per")
            return secondsIn(word);
        before = word;
        start = end + 1;
    }
    return std::nullopt;
}

bool isConstant(const Table& table, std::size_t column) {
    for (std::size_t row = 1; row < table.rowCount(); ++row)
        if (table.cell(row, column) != table.cell(0, column))
            return false;
    return table.rowCount() > 1;
}

/// The column that says on which day each time of day is.
TableColumn datesBeside(const Table& table, std::size_t column) {
    const TableColumn dates = table.find("date");
    const std::string_view date = dates ? firstCell(table, *dates, startsLikeNumber) : "";
    const std::string_view time = firstCell(table, column, startsLikeNumber);
    return date.size() == 10 && startsWithDate(date) && !startsWithDate(time) &&
                   time.find(':') != std::string_view::npos
               ? dates
               : std::nullopt;
}

/// From each row to the next of its group, as the cells have them.
std::vector<double> stepsOf(const Table& table, std::size_t column, TableColumn group = {}) {
    std::vector<double> steps;
    std::map<std::string_view, double> last;
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        if (const auto time = table.time(row, column)) {
            const auto [previous, isFirst] = last.try_emplace(group ? table.cell(row, *group) : "", *time);
            if (!isFirst)
                steps.push_back(*time - std::exchange(previous->second, *time));
        }
    return steps;
}

/// A few rows may repeat a time, or be out of order.
bool rises(const Table& table, std::size_t column, TableColumn group) {
    const std::vector<double> steps = stepsOf(table, column, group);
    return !steps.empty() &&
           10 * std::ranges::count_if(steps, [](double step) { return step <= 0; }) <= std::ssize(steps);
}

/// Whether bare numbers would make as likely a data set in milliseconds as in seconds.
bool mayBeMilliseconds(const Table& table, std::size_t column) {
    std::vector<double> steps = stepsOf(table, column);
    std::erase(steps, 0.0);
    if (steps.empty())
        return false;
    double offset = 0;
    double least = 0;
    double greatest = 0;
    for (double& step : steps) {
        offset += step;
        least = std::min(least, offset);
        greatest = std::max(greatest, offset);
        step = std::abs(step);
    }
    const auto median = steps.begin() + std::ssize(steps) / 2;
    std::ranges::nth_element(steps, median);
    return *median >= 1 && greatest - least >= (*median >= 10 ? 1000 : 10'000);
}

/// From 1990 to 2100, as Unix counts.
bool isSinceEpoch(double seconds) {
    return seconds > 6.3e8 && seconds < 4.1e9;
}

/// iMotions' exports, known by their columns, count their "Timestamp" in milliseconds.
bool isFromIMotions(const Table& table) {
    return table.find("ExportDate") || table.find("SourceStimuliName") || table.find("Joy Evidence");
}

std::optional<double> secondsPerNumber(const Table& table, std::size_t column, double first) {
    const std::string& name = table.columns()[column];
    if (const auto stated = unitInName(name))
        return stated;
    if (const auto stated = unitAmongWords(name))
        return stated;
    if (const std::string word = lastWord(name); word.size() > 1 && word != "day" && secondsIn(word))
        return secondsIn(word);
    for (const double unit : {1.0, 1e-3, 1e-6, 1e-9})
        if (isSinceEpoch(first * unit))
            return unit;
    if (table.find("timestamp") == column && isFromIMotions(table))
        return 1e-3;
    // A spreadsheet's dates are numbers of days, and others write 20240301.
    const bool mayBeDates =
        looseName(name).starts_with("date") || isSinceEpoch((first - spreadsheetDaysBefore1970) * secondsOfADay);
    const bool hasOtherUnit = name.ends_with(')');
    if (hasOtherUnit || (name != "x" && (mayBeDates || mayBeMilliseconds(table, column))))
        return std::nullopt;
    return 1;
}

} // namespace

bool isTimeName(const std::string& name) {
    return std::ranges::any_of(timeNames, [&](const char* known) { return findName({name}, known).has_value(); });
}

TableColumn findTimeColumn(const Table& table, const Indices& taken, TableColumn group) {
    const auto isFree = [&](TableColumn column) { return column && std::ranges::count(taken, *column) == 0; };
    const auto canBeTime = [&](TableColumn column) {
        return column && holdsFigures(table, *column) && !isConstant(table, *column);
    };
    for (const char* name : timeNames)
        if (const TableColumn column = table.find(name); isFree(column) && canBeTime(column))
            return column;
    TableColumn first;
    for (std::size_t column = 0; column < table.columns().size(); ++column) {
        if (column == group || !canBeTime(column) || isBookkeeping(table, column))
            continue;
        if (isFree(column) && looseName(table.columns()[column]).find("time") != std::string::npos &&
            rises(table, column, group))
            return column;
        first = first.value_or(column);
    }
    if (first && isFree(first) &&
        (timeUnitOf(table, *first).form != TimeUnit::Form::Numbers || rises(table, *first, group)))
        return first;
    for (const char* name : timeNames)
        if (const TableColumn column = table.find(name); isFree(column))
            return column;
    return std::nullopt;
}

TimeUnit timeUnitOf(const Table& table, std::size_t column, std::optional<double> given) {
    const std::string_view cell = firstCell(table, column, startsLikeNumber);
    const std::optional<double> first = cellNumber(cell, DecimalMark::Point);
    if (timecodeOf(cell))
        return {.form = TimeUnit::Form::Timecodes, .fromClock = true};
    if (!first)
        return {TimeUnit::Form::Written, given.value_or(unitInName(table.columns()[column]).value_or(1)),
                startsWithDate(cell) || datesBeside(table, column)};
    if (const std::string& name = table.columns()[column];
        !given && (lastWord(name) == "frame" || lastWord(name) == "frames" || looseName(name) == "framenumber"))
        return {.form = TimeUnit::Form::Frames};
    const std::optional<double> seconds = given ? given : secondsPerNumber(table, column, *first);
    return {.seconds = seconds, .fromClock = isSinceEpoch(*first * seconds.value_or(0))};
}

double timecodeRate(const Table& table, std::size_t column) {
    constexpr double liveLinkRate = 60; // within one second nothing shows the rate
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

std::vector<double> readTimes(const Table& table, std::size_t column, const Indices& rows, TimeUnit::Form form,
                              double step, Diagnostics& diagnostics) {
    std::vector<double> times(table.rowCount(), std::numeric_limits<double>::quiet_NaN());
    const TableColumn dates = datesBeside(table, column);
    LineTally timeless;
    double previous = 0;
    for (const std::size_t row : rows) {
        const std::string_view cell = table.cell(row, column);
        std::optional<double> time;
        if (form != TimeUnit::Form::Timecodes) {
            time = dates ? cellTime(fmt::format("{} {}", table.cell(row, *dates), cell), DecimalMark::Point)
                         : table.time(row, column, step);
        } else if (const auto code = timecodeOf(cell)) {
            time = code->seconds + code->frames * step;
        }
        if (time && !dates && !startsWithDate(cell) &&
            std::ranges::count(cell, ':') >= 2) { // a clock may pass midnight
            previous = previous - *time > secondsOfADay / 2 ? *time + secondsOfADay : *time;
            time = previous;
        }
        if (time)
            times[row] = *time;
        else if (!startsLikeNumber(cell))
            timeless.add(table.line(row));
        else if (!diagnostics.errorsOverflow())
            diagnostics.error({table.line(row)}, table.whyNoTime(row, column));
    }
    timeless.report(diagnostics,
                    fmt::format("this row has no time in {}, and is left out", inQuotes(table.columns()[column])));
    return times;
}

} // namespace durative
