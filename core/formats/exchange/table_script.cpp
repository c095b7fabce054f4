#include "core/formats/exchange/table_script.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/formats/exchange/mapping_guess.h"
#include "core/formats/exchange/row_sieve.h"
#include "core/formats/tables/column_roles.h"

#include <fmt/format.h>
#include <numeric>

namespace durative {
namespace {

TableColumn findColumn(const Table& table, const std::string& name) {
    return name.empty() ? std::nullopt : table.find(name);
}

void checkFilterValues(const Table& table, const RowFilter& filter, std::size_t column, Diagnostics& diagnostics) {
    std::set<std::string_view, AnyCase> unseen(filter.values.begin(), filter.values.end());
    for (std::size_t row = 0; row < table.rowCount() && !unseen.empty(); ++row)
        unseen.erase(table.cell(row, column));
    if (unseen.empty())
        return;
    const std::vector<ValueCount> values = distinctValues(table, column);
    std::vector<std::string_view> choices;
    choices.reserve(values.size());
    for (const ValueCount& value : values)
        choices.emplace_back(value.value);
    for (const std::string_view value : unseen)
        diagnostics.warning({table.headerLine()},
                            fmt::format("no row has {} in column {}{}", inQuotes(value), inQuotes(filter.column),
                                        diagnostics.warningsOverflow() ? "" : advice(value, choices)));
}

/// False, with errors, where a column that the mapping needs is not there.
bool checkColumns(const Table& table, const ScriptMapping& mapping, Diagnostics& diagnostics) {
    const std::vector<std::string_view> columns(table.columns().begin(), table.columns().end());
    const Origin header{table.headerLine()};
    std::set<std::size_t> used;
    bool fits = true;
    const auto use = [&](const std::string& name, std::string_view purpose) {
        const TableColumn column = findColumn(table, name);
        if (column)
            used.insert(*column);
        else
            diagnostics.error(header,
                              fmt::format("there is no column {}for the {}{}", name.empty() ? "" : inQuotes(name) + ' ',
                                          purpose, advice(name, columns, "choose one of the header's")));
        fits = fits && column;
        return column;
    };
    for (const ColumnRole& role : columnRoles)
        if (!(mapping.*role.column).empty() || role.name == "time" || role.name == "impulse")
            use(mapping.*role.column, role.name);
    if (fits && mapping.timeScale == 0) {
        diagnostics.error(header,
                          fmt::format("{} states no unit, and its numbers may not be seconds; say what time is in "
                                      "(--time-scale), such as ms, s, or 0.04 for frames",
                                      inQuotes(mapping.time)));
        fits = false;
    }
    for (const RowFilter& filter : mapping.filters)
        if (const TableColumn column = use(filter.column, "filter"))
            checkFilterValues(table, filter, *column, diagnostics);

    Indices rows(table.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    if (const TableColumn people = fits && mapping.filters.empty() ? participantColumn(table, rows) : std::nullopt;
        people && !used.contains(*people))
        diagnostics.warning(header,
                            fmt::format("the rows are of several people, and all go into one script; to take one "
                                        "person's, keep only those rows (--keep {}={})",
                                        columns[*people], table.cell(0, *people)));
    if (fits)
        warnOfUnusedColumns(table, used, diagnostics);
    return fits;
}

class RowMapper {
public:
    RowMapper(const Table& table, const ScriptMapping& mapping, const Character* character, Diagnostics& diagnostics)
        : _table(table), _mapping(mapping), _character(character), _diagnostics(diagnostics) {}

    MappedTable map() {
        const RowSieve sieve(_table, _mapping.filters);
        MappedTable mapped;
        std::vector<Event>& events = mapped.script.events;
        for (std::size_t row = 0; row < _table.rowCount(); ++row)
            mapped.fates.push_back(sieve.passes(row) ? sortByName(row) : RowFate::Filtered);
        reportNames();
        if (mapped.count(RowFate::Used) > limits::events) {
            _diagnostics.error(
                {_table.headerLine()},
                fmt::format("more than the limit of {} events; filter the rows, or split the file", limits::events));
            return {};
        }
        const double zero = _mapping.startsAtFirst ? earliestTime(mapped.fates) : 0;
        events.reserve(mapped.count(RowFate::Used));
        for (std::size_t row = 0; row < _table.rowCount(); ++row) {
            if (mapped.fates[row] != RowFate::Used)
                continue;
            if (std::optional<Event> event = readRow(row, zero))
                events.push_back(std::move(*event));
            else
                mapped.fates[row] = RowFate::Unreadable;
        }
        _noIntensity.report(_diagnostics, "this row has no intensity, so it gets 1");
        return mapped;
    }

private:
    struct Meaning {
        RowFate fate = RowFate::Used;
        std::string_view impulse;
        /// Empty where there is nothing to tell.
        std::string remark;
        LineTally rows;
    };

    [[nodiscard]] Meaning meaningOf(std::string_view name) const {
        const auto mapped = _mapping.names.find(name);
        if (mapped != _mapping.names.end() && mapped->second.empty())
            return {RowFate::Skipped};
        const std::string_view wanted = mapped == _mapping.names.end() ? name : mapped->second;
        if (const std::string_view impulse = spelledLike(wanted, _impulses); !impulse.empty())
            return {RowFate::Used, impulse};
        if (mapped == _mapping.names.end() && isMissing(name))
            return {RowFate::Skipped, {}, "this row names no impulse, and is left out"};
        if (!_character)
            return {RowFate::Used, wanted,
                    fmt::format("{} is no built-in name, so the character must declare it", inQuotes(wanted))};
        return {RowFate::Unmapped,
                {},
                fmt::format("unknown impulse {}{}", inQuotes(wanted),
                            _meanings.size() < Diagnostics::capacity
                                ? advice(wanted, _impulses, "map it to one of the character's, or skip it")
                                : "")};
    }

    RowFate sortByName(std::size_t row) {
        const std::string_view name = _table.cell(row, _impulse);
        auto known = _meanings.find(name);
        if (known == _meanings.end())
            known = _meanings.emplace(name, meaningOf(name)).first;
        known->second.rows.add(_table.line(row));
        return known->second.fate;
    }

    void reportNames() const {
        for (const auto& [name, meaning] : _meanings) {
            if (meaning.fate == RowFate::Unmapped)
                _diagnostics.error({meaning.rows.firstLine},
                                   meaning.remark +
                                       (meaning.rows.count > 1 ? fmt::format(" ({} rows)", meaning.rows.count) : ""));
            else if (!meaning.remark.empty())
                meaning.rows.report(_diagnostics, meaning.remark);
        }
    }

    [[nodiscard]] double earliestTime(const std::vector<RowFate>& fates) const {
        std::optional<std::pair<double, std::size_t>> earliest;
        for (std::size_t row = 0; row < fates.size(); ++row)
            if (const auto time = fates[row] == RowFate::Used ? _table.time(row, _time) : std::nullopt;
                time && (!earliest || *time < earliest->first))
                earliest = {*time, row};
        if (!earliest)
            return 0;
        _diagnostics.warning({_table.line(earliest->second)},
                             "times count from " + inQuotes(_table.cell(earliest->second, _time)));
        return earliest->first;
    }

    std::nullopt_t refuse(std::size_t row, std::string reason) const {
        _diagnostics.error({_table.line(row)}, std::move(reason));
        return std::nullopt;
    }

    [[nodiscard]] std::string textIn(std::size_t row, TableColumn column) const {
        return column ? std::string(_table.cell(row, *column)) : std::string();
    }

    [[nodiscard]] std::optional<Micros> readTime(std::size_t row, double zero) const {
        const std::optional<double> time = _table.time(row, _time);
        if (!time)
            return refuse(row, _table.whyNoTime(row, _time));
        const double seconds = (*time - zero) * _mapping.timeScale;
        if (!(seconds >= 0 && seconds <= limits::magnitude))
            return refuse(
                row, fmt::format("the time {} is not from 0 to 1e9 s; mend it, or start the script at the first row",
                                 inQuotes(textIn(row, _time))));
        return toMicros(seconds);
    }

    std::optional<double> readIntensity(std::size_t row) {
        double intensity = _mapping.intensityScale;
        if (_intensity) {
            const std::string_view cell = _table.cell(row, *_intensity);
            if (const auto word = _mapping.intensityWords.find(cell); word != _mapping.intensityWords.end())
                return word->second;
            if (cell.empty()) {
                _noIntensity.add(_table.line(row));
                return 1;
            }
            const std::optional<double> number = _table.number(row, *_intensity);
            if (!number)
                return refuse(row, _table.whyNoNumber(row, *_intensity) + ", or give the word an intensity (--word)");
            intensity *= *number;
        }
        if (intensity < 0 || intensity > 1 + tolerance)
            return refuse(
                row, fmt::format("the intensity {} is not from 0 to 1; write it like 0.5 or 50%, or scale the column",
                                 formatNumber(intensity)));
        return std::min(intensity, 1.0);
    }

    std::optional<Event> readRow(std::size_t row, double zero) {
        const std::optional<Micros> at = readTime(row, zero);
        const std::optional<double> intensity = readIntensity(row);
        if (!at || !intensity)
            return std::nullopt;
        Event event{.at = *at,
                    .name = std::string(_meanings.at(_table.cell(row, _impulse)).impulse),
                    .value = *intensity,
                    .label = textIn(row, _label),
                    .cause = textIn(row, _cause),
                    .target = textIn(row, _target),
                    .origin = {_table.line(row)}};
        if (_valence && !isMissing(_table.cell(row, *_valence))) {
            const std::optional<double> valence = _table.number(row, *_valence);
            if (valence != -1.0 && valence != 0.0 && valence != 1.0)
                return refuse(
                    row, fmt::format("the valence cannot be {}; give 1, 0 or -1", inQuotes(textIn(row, _valence))));
            event.valence = static_cast<int>(*valence);
        }
        return event;
    }

    const Table& _table;
    const ScriptMapping& _mapping;
    const Character* _character;
    Diagnostics& _diagnostics;
    std::vector<std::string_view> _impulses = impulseNames(_character);
    std::size_t _time = _table.find(_mapping.time).value();
    std::size_t _impulse = _table.find(_mapping.impulse).value();
    TableColumn _intensity = findColumn(_table, _mapping.intensity);
    TableColumn _label = findColumn(_table, _mapping.label);
    TableColumn _cause = findColumn(_table, _mapping.cause);
    TableColumn _target = findColumn(_table, _mapping.target);
    TableColumn _valence = findColumn(_table, _mapping.valence);
    std::map<std::string_view, Meaning> _meanings;
    LineTally _noIntensity;
};

} // namespace

std::string MappedTable::summary() const {
    constexpr std::array<std::string_view, 5> words{"used", "filtered out", "skipped", "unmapped", "unreadable"};
    std::string text =
        fmt::format("{} {}: {} used", fates.size(), fates.size() == 1 ? "row" : "rows", count(RowFate::Used));
    for (std::size_t fate = 1; fate < words.size(); ++fate)
        if (const std::size_t rows = count(static_cast<RowFate>(fate)); rows > 0)
            text += fmt::format(", {} {}", rows, words[fate]);
    return text;
}

MappedTable applyMapping(const Table& table, const ScriptMapping& mapping, const Character* character,
                         Diagnostics& diagnostics) {
    return checkColumns(table, mapping, diagnostics) ? RowMapper(table, mapping, character, diagnostics).map()
                                                     : MappedTable();
}

} // namespace durative
