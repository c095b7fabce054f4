#include "core/formats/exchange/mapping_guess.h"

#include "core/formats/exchange/row_sieve.h"
#include "core/formats/tables/time_column.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// The likeliest first.
std::vector<std::string_view> usualNames(std::string_view role) {
    if (role == "impulse")
        return {role, "emotion", "category", "event", "name"};
    if (role == "intensity")
        return {role, "strength", "value"};
    if (role == "label")
        return {role, "text", "note", "comment", "description"};
    return {role};
}

bool holdsValences(const Table& table, std::size_t column) {
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        if (const std::optional<double> value = table.number(row, column);
            !isMissing(table.cell(row, column)) && value != -1.0 && value != 0.0 && value != 1.0)
            return false;
    return true;
}

void guessTimeUnit(const Table& table, std::size_t column, ScriptMapping& mapping) {
    const TimeUnit unit = timeUnitOf(table, column);
    mapping.startsAtFirst |= unit.fromClock && unit.form != TimeUnit::Form::Timecodes;
    // Our own layout is in seconds, however long its gaps.
    const bool isPlain = table.headerLine() == 0 || (table.find("time") == column && table.find("impulse"));
    if (unit.seconds)
        mapping.timeScale = *unit.seconds / unitInName(table.columns()[column]).value_or(1);
    else if (!isPlain && unit.form != TimeUnit::Form::Timecodes)
        mapping.timeScale = 0;
}

} // namespace

std::vector<ValueCount> distinctValues(const Table& table, std::size_t column, const std::vector<RowFilter>& filters) {
    const RowSieve sieve(table, filters);
    std::vector<ValueCount> values;
    std::map<std::string_view, std::size_t, AnyCase> places;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (!sieve.passes(row))
            continue;
        const auto [place, isNew] = places.try_emplace(table.cell(row, column), values.size());
        if (isNew)
            values.push_back({.value = std::string(place->first), .firstLine = table.line(row)});
        ++values[place->second].count;
    }
    std::ranges::stable_sort(values, std::greater(), &ValueCount::count);
    return values;
}

ScriptMapping guessColumns(const Table& table, ScriptMapping chosen) {
    const auto offer = [&](const ColumnRole& role, std::optional<std::size_t> column) {
        const auto hasIt = [&](const ColumnRole& other) { return table.find(chosen.*other.column) == column; };
        if (column && (chosen.*role.column).empty() && std::ranges::none_of(columnRoles, hasIt) &&
            (role.name != "valence" || holdsValences(table, *column)))
            chosen.*role.column = table.columns()[*column];
    };
    for (const ColumnRole& role : columnRoles)
        for (const std::string_view name : usualNames(role.name))
            offer(role, table.find(name));
    constexpr std::size_t plainColumns = 4;
    if (table.headerLine() == 0 && table.columns().size() <= plainColumns)
        for (std::size_t column = 0; column < table.columns().size(); ++column)
            offer(columnRoles[column], column);
    Indices taken;
    for (const ColumnRole& role : columnRoles)
        if (const TableColumn column = table.find(chosen.*role.column))
            taken.push_back(*column);
    if (chosen.time.empty())
        offer(columnRoles[0], findTimeColumn(table, taken));

    if (const TableColumn column = table.find(chosen.time))
        guessTimeUnit(table, *column, chosen);
    const auto hasValue = [](std::string_view cell) { return !isMissing(cell); };
    const TableColumn intensity = table.find(chosen.intensity);
    if (intensity && table.columns()[*intensity].find('%') != std::string::npos &&
        !firstCell(table, *intensity, hasValue).ends_with('%'))
        chosen.intensityScale = 0.01;
    return chosen;
}

void guessNames(ScriptMapping& mapping, const Table& table, const Character* character, Diagnostics& diagnostics) {
    const std::optional<std::size_t> column = table.find(mapping.impulse);
    // A column called "impulse" is written for some character, whose own 'joy' must not become 'happy'.
    if (!column || (!character && column == table.find("impulse")))
        return;
    const std::vector<std::string_view> impulses = impulseNames(character);
    for (const ValueCount& name : distinctValues(table, *column, mapping.filters)) {
        const std::string_view impulse = impulseForEmotion(name.value, impulses);
        if (!impulse.empty() && !sameInAnyCase(impulse, name.value) &&
            mapping.names.emplace(name.value, impulse).second)
            diagnostics.warning({name.firstLine},
                                fmt::format("{} is played as {}", inQuotes(name.value), inQuotes(impulse)));
    }
}

ScriptMapping guessMapping(const Table& table, const Character* character) {
    ScriptMapping mapping = guessColumns(table);
    Diagnostics shownInTheMapping;
    guessNames(mapping, table, character, shownInTheMapping);
    return mapping;
}

} // namespace durative
