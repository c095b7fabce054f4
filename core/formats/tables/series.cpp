#include "core/formats/tables/series.h"

#include "core/base/numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <stdexcept>
#include <utility>

namespace durative {
namespace {

/// Like AU12_r.
bool isIntensityName(std::string_view name) {
    const std::string lower = asciiLower(name);
    return lower.size() == 6 && lower.starts_with("au") && lower.ends_with("_r");
}

DataSetKind kindOf(const Table& table) {
    if (std::ranges::any_of(table.columns(), isIntensityName))
        return DataSetKind::OpenFace;
    return table.find("MouthSmileLeft") ? DataSetKind::LiveLinkFace : DataSetKind::Plain;
}

/// Rows under the name that a column gives them, in order of first appearance.
using NamedRows = std::vector<std::pair<std::string, Indices>>;

NamedRows splitRows(const Table& table, const Indices& rows, TableColumn column) {
    NamedRows groups;
    std::map<std::string_view, std::size_t> places;
    for (const std::size_t row : rows) {
        const auto [place, isNew] = places.try_emplace(column ? table.cell(row, *column) : "", groups.size());
        if (isNew)
            groups.emplace_back(place->first, Indices());
        groups[place->second].second.push_back(row);
    }
    return groups;
}

/// The first row at which time repeats or starts again, where it does so too much for one series. Rows that are only
/// reversed or shuffled do not count.
std::optional<std::size_t> secondSeriesIn(const Indices& rows, const std::vector<double>& times) {
    std::vector<double> sorted;
    Indices behind;
    std::size_t falls = 0;
    double latest = -HUGE_VAL;
    for (const std::size_t row : rows) {
        falls += !sorted.empty() && times[row] < sorted.back() ? 1 : 0;
        sorted.push_back(times[row]);
        if (times[row] <= latest)
            behind.push_back(row);
        latest = std::max(latest, times[row]);
    }
    std::ranges::sort(sorted);
    const std::size_t repeats = sorted.end() - std::unique(sorted.begin(), sorted.end());
    const std::size_t tooMany = std::max<std::size_t>(3, rows.size() / 5);
    if (repeats >= tooMany || (behind.size() >= tooMany && 4 * falls <= rows.size()))
        return behind.front();
    return std::nullopt;
}

/// More often than a condition would, from one row to the next.
bool changesOften(const Table& table, const Indices& rows, std::size_t column) {
    std::size_t changes = 0;
    for (std::size_t i = 1; i < rows.size(); ++i)
        changes += table.cell(rows[i], column) != table.cell(rows[i - 1], column) ? 1 : 0;
    return changes > std::max<std::size_t>(4, rows.size() / 8);
}

class DataSetReader {
public:
    DataSetReader(const Table& table, const DataSetOptions& options, Diagnostics& diagnostics)
        : _table(table), _options(options), _controls(options.controls),
          _diagnostics(diagnostics), _header{table.headerLine()}, _rows(sampleRows(table, diagnostics)),
          _numbers(numberColumns(table)) {
        _dataSet.kind = kindOf(table);
    }

    std::optional<DataSet> read(const Progress& progress) {
        for (const auto step : {&DataSetReader::findColumns, &DataSetReader::findTimes, &DataSetReader::findGroups,
                                &DataSetReader::orderRows, &DataSetReader::findSeries})
            if (!_diagnostics.hasErrors())
                (this->*step)();
        if (!_diagnostics.hasErrors())
            readValues(progress);
        return _diagnostics.hasErrors() ? std::nullopt : std::optional(std::move(_dataSet));
    }

private:
    [[nodiscard]] std::string quotedName(std::size_t column) const { return inQuotes(_table.columns()[column]); }

    TableColumn namedColumn(const std::optional<std::string>& name, const char* keyword = nullptr) {
        return !name || (keyword && name == keyword) ? std::nullopt : requireColumn(_table, *name, _diagnostics);
    }

    void findColumns() {
        if (_rows.empty())
            return _diagnostics.error(_header, "there are no rows of values below this header; add some");
        if (const TableColumn events = eventColumn(_table); events && changesOften(_table, _rows, *events))
            _diagnostics.warning(
                _header,
                fmt::format(
                    "{} holds many events, which one decay cannot follow; {} fits a character to events and ratings",
                    quotedName(*events), _controls.calibrate));
        _group = _options.group ? namedColumn(_options.group, noColumn) : participantColumn(_table, _rows);
        _time = namedColumn(_options.time);
        _wanted = namedColumn(_options.series, everyColumn);
        if (!_options.group && (_group == _time || _group == _wanted))
            _group.reset();
        if (!_time) {
            Indices taken;
            for (const TableColumn column : {_group, _wanted})
                if (column)
                    taken.push_back(*column);
            if (_numbers.size() == 1 && !isTimeName(_table.columns()[_numbers[0]]))
                taken.push_back(_numbers[0]);
            _time = findTimeColumn(_table, taken, _group);
        }
        std::erase_if(_numbers, [this](std::size_t column) { return column == _time || column == _group; });
        if (_numbers.empty() && !_wanted && !_diagnostics.hasErrors())
            _diagnostics.error(_header, "no column holds numbers to plot against time; add one, or check that "
                                        "commas, semicolons or tabs part the columns");
    }

    void findTimes() {
        using enum TimeUnit::Form;
        if (!_time) {
            _dataSet.unit.form = Frames;
            if (!_options.rateHz)
                _diagnostics.error(_header, fmt::format("no column is known to be time; set {} to one, or {} to the "
                                                        "number of rows in a second",
                                                        _controls.time, _controls.rate));
            return;
        }
        const std::string name = quotedName(*_time);
        _dataSet.timeName = _table.columns()[*_time];
        const TimeUnit unit = _dataSet.unit = timeUnitOf(_table, *_time, _options.timeUnit);
        std::optional<double> step = unit.seconds;
        if (step && _options.rateHz) {
            _diagnostics.warning(_header, fmt::format("the rate is not used, since {} gives the times", name));
        } else if (_options.rateHz && unit.form != Numbers) {
            step = 1 / *_options.rateHz;
        } else if (unit.form == Timecodes) {
            const double rate = timecodeRate(_table, *_time);
            _diagnostics.warning(_header, fmt::format("{} states no frame rate; it is taken to be {} a second", name,
                                                      formatNumber(rate)));
            step = 1 / rate;
        }
        if (!step)
            return _diagnostics.error(
                _header, unit.form == Frames
                             ? fmt::format("{} counts frames; set {} to the number in a second", name, _controls.rate)
                             : fmt::format("{} states no unit, and its numbers may not be seconds; set {} to ms, s, "
                                           "min, h or d",
                                           name, _controls.timeUnit));
        _times = readTimes(_table, *_time, _rows, unit.form, *step, _diagnostics);
        std::erase_if(_rows, [this](std::size_t row) { return std::isnan(_times[row]); });
    }

    /// A column of words by which these rows fall into series in which time does not repeat.
    [[nodiscard]] TableColumn columnThatParts(const Indices& rows) const {
        const auto isOneSeries = [this](const NamedRows::value_type& group) {
            return group.second.size() > 1 && !secondSeriesIn(group.second, _times);
        };
        for (std::size_t column = 0; column < _table.columns().size(); ++column)
            if (!holdsFigures(_table, column) && std::ranges::all_of(splitRows(_table, rows, column), isOneSeries))
                return column;
        return std::nullopt;
    }

    /// By participant, and where one has several series, as under two conditions, by what tells those apart.
    NamedRows groupRows() {
        NamedRows groups;
        LineTally parted;
        TableColumn condition;
        for (auto& [name, rows] : splitRows(_table, std::exchange(_rows, {}), _group)) {
            const auto second = _group && _time && !name.empty() ? secondSeriesIn(rows, _times) : std::nullopt;
            if (const TableColumn column = second ? columnThatParts(rows) : std::nullopt; second && column) {
                parted.add(_table.line(*second));
                condition = column;
                for (auto& [part, ofPart] : splitRows(_table, rows, column))
                    groups.emplace_back(fmt::format("{}, {}", name, part), std::move(ofPart));
            } else {
                groups.emplace_back(name, std::move(rows));
            }
        }
        if (condition)
            parted.report(_diagnostics,
                          "times start again here, so the rows are also grouped by " + quotedName(*condition));
        return groups;
    }

    /// Where no column is named for participants, times that repeat may still show them.
    void findGroups() {
        const auto second = _group || _options.group || !_time ? std::nullopt : secondSeriesIn(_rows, _times);
        if (!second)
            return;
        _group = columnThatParts(_rows);
        if (_group)
            _diagnostics.warning(
                {_table.line(*second)},
                fmt::format("times repeat from here, so the rows are grouped by {}", quotedName(*_group)));
        else
            _diagnostics.error({_table.line(*second)},
                               fmt::format("times repeat from here, as if the rows were of several people; set {} to "
                                           "the column that says whose each is, or to {} to pool them",
                                           _controls.group, inQuotes(_controls.pooled)));
    }

    void orderRows() {
        const auto timeOf = [this](std::size_t row) { return _times[row]; };
        LineTally nameless;
        LineTally unordered;
        for (auto& [name, rows] : groupRows()) {
            if (_group && name.empty()) {
                nameless = {rows.size(), _table.line(rows[0])};
                continue;
            }
            if (_time && _options.group != noColumn)
                if (const auto late = std::ranges::adjacent_find(rows, std::greater_equal(), timeOf);
                    late != rows.end())
                    unordered.add(_table.line(late[1]));
            if (_time)
                std::ranges::stable_sort(rows, {}, timeOf);
            _dataSet.groups.push_back({name, _rows.size(), rows.size()});
            for (std::size_t k = 0; k < rows.size(); ++k)
                _dataSet.times.push_back(!_time ? static_cast<double>(k) / _options.rateHz.value_or(1)
                                         : _dataSet.unit.fromClock // whose doubles are good to a microsecond
                                             ? std::round((timeOf(rows[k]) - timeOf(rows[0])) * 1e6) / 1e6
                                             : timeOf(rows[k]));
            _rows.insert(_rows.end(), rows.begin(), rows.end());
        }
        _dataSet.groupName = _group ? _table.columns()[*_group] : "";
        nameless.report(_diagnostics, "this row names no group, and is left out");
        unordered.report(_diagnostics, "time goes back or repeats here; the rows are sorted, and taken as one series");
        if (_rows.empty())
            _diagnostics.error(_header, _group ? "no row has both a time and a group; choose other columns"
                                               : "no row has a time; choose another column for it");
    }

    /// Within some group: a participant's age does not.
    [[nodiscard]] bool changes(std::size_t column) const {
        return std::ranges::any_of(_dataSet.groups, [&](const Group& group) {
            const auto rows = std::span(_rows).subspan(group.first, group.count);
            return std::ranges::any_of(
                rows, [&](std::size_t row) { return _table.cell(row, column) != _table.cell(rows[0], column); });
        });
    }

    /// Keeps the columns that pass, unless none does.
    template <class Test>
    static void narrow(Indices& columns, Test test) {
        if (std::ranges::any_of(columns, test))
            std::erase_if(columns, std::not_fn(test));
    }

    void findSeries() {
        if (_wanted) {
            _columns = {*_wanted};
            return;
        }
        const auto isPerson = [this](std::size_t column) { return isNamedForOnePerson(_table.columns()[column]); };
        _columns = _numbers;
        narrow(_columns, [this](std::size_t column) {
            return !isBookkeeping(_table, column) && !isTimeName(_table.columns()[column]);
        });
        if (_options.series && _group)
            return _diagnostics.error(_header,
                                      fmt::format("the participants are in {0}, so they cannot be the columns; "
                                                  "set {1} to one column",
                                                  quotedName(*_group), _controls.series));
        const bool hasColumnForEach =
            !_group && _dataSet.kind == DataSetKind::Plain && std::ranges::count_if(_columns, isPerson) > 1;
        if (hasColumnForEach)
            narrow(_columns, isPerson);
        _dataSet.stacked = hasColumnForEach || _options.series;
        if (_dataSet.stacked)
            return;
        if (const TableColumn smile = _table.find(_dataSet.kind == DataSetKind::OpenFace ? "AU12_r" : "MouthSmileLeft"))
            _columns = {*smile};
        narrow(_columns, [this](std::size_t column) { return changes(column); });
        if (_columns.size() > 1) {
            constexpr std::size_t mostNamed = 8;
            std::vector<std::string> names(std::min(_columns.size(), mostNamed));
            for (std::size_t i = 0; i < names.size(); ++i)
                names[i] = quotedName(_columns[i]);
            _diagnostics.error(_header, fmt::format("{} columns could be the series; set {} to one of {}{}",
                                                    _columns.size(), _controls.series, fmt::join(names, ", "),
                                                    _columns.size() > mostNamed ? " and the others" : ""));
        }
    }

    void readValues(const Progress& progress) {
        const std::size_t chosen = _columns.size();
        if (_options.wholeFace && _dataSet.kind != DataSetKind::Plain && !_dataSet.stacked)
            for (const std::size_t column : _numbers)
                if (column != _columns[0])
                    _columns.push_back(column);
        const std::vector<bool> lost = lostFrames();
        const double fullScale = intensityScale();
        const auto count = static_cast<double>(_columns.size());
        for (std::size_t i = 0; i < _columns.size(); ++i) {
            Diagnostics unheeded;
            Series series = readSeries(_columns[i], lost, i < chosen ? _diagnostics : unheeded,
                                       partOf(progress, i / count, (i + 1) / count));
            series.fullScale = isIntensityName(series.name) ? fullScale : 1;
            _dataSet.series.push_back(std::move(series));
        }
        if (_dataSet.stacked)
            stackSeries();
    }

    void stackSeries() {
        const std::vector<double> times = std::exchange(_dataSet.times, {});
        Series all{"rating"};
        _dataSet.groups.clear();
        for (const Series& series : _dataSet.series) {
            _dataSet.groups.push_back({series.name, all.values.size(), times.size()});
            _dataSet.times.insert(_dataSet.times.end(), times.begin(), times.end());
            all.values.insert(all.values.end(), series.values.begin(), series.values.end());
        }
        _dataSet.series = {std::move(all)};
    }

    /// OpenFace writes zeros for a frame in which it found no face.
    std::vector<bool> lostFrames() {
        std::vector<bool> lost(_table.rowCount());
        const auto success = _dataSet.kind == DataSetKind::OpenFace ? _table.find("success") : std::nullopt;
        LineTally tally;
        for (std::size_t row = 0; success && row < _table.rowCount(); ++row)
            if (_table.number(row, *success) == 0.0) {
                lost[row] = true;
                tally.add(_table.line(row));
            }
        tally.report(_diagnostics, "OpenFace found no face in this frame, so its values are left out");
        return lost;
    }

    double intensityScale() {
        constexpr double openFaceScale = 5;
        if (_dataSet.kind != DataSetKind::OpenFace)
            return 1;
        for (std::size_t column = 0; column < _table.columns().size(); ++column) {
            const bool isIntensity = isIntensityName(_table.columns()[column]);
            for (std::size_t row = 0; isIntensity && row < _table.rowCount(); ++row)
                if (_table.number(row, column) > 1.0)
                    return openFaceScale;
        }
        _diagnostics.warning(_header, "no action unit passes 1, so they are taken to run from 0 to 1, and not to 5");
        return 1;
    }

    Series readSeries(std::size_t column, const std::vector<bool>& lost, Diagnostics& diagnostics,
                      const Progress& progress) const {
        constexpr std::size_t rowsBetweenReports = 1 << 16;
        Series series{_table.columns()[column]};
        series.values.reserve(_rows.size());
        const std::vector<double> codes = _options.missing.value_or(std::vector<double>());
        LineTally missing;
        LineTally unreadable;
        std::string cause;
        for (const std::size_t row : _rows) {
            if (progress && series.values.size() % rowsBetweenReports == 0)
                progress(static_cast<double>(series.values.size()) / static_cast<double>(_rows.size()));
            const auto value = lost[row] ? std::nullopt : _table.number(row, column);
            const bool isCode = value && std::ranges::count(codes, *value) > 0;
            series.values.push_back(value && !isCode ? *value : std::numeric_limits<double>::quiet_NaN());
            if ((value && !isCode) || lost[row])
                continue;
            const std::string_view cell = _table.cell(row, column);
            if (isCode || isMissing(cell)) {
                missing.add(_table.line(row));
            } else if (startsLikeNumber(cell)) {
                diagnostics.error({_table.line(row)}, _table.whyNoNumber(row, column));
            } else {
                if (unreadable.count == 0)
                    cause = _table.whyNoNumber(row, column);
                unreadable.add(_table.line(row));
            }
        }
        missing.report(diagnostics,
                       fmt::format("{} has no value here, and the sample is left out", inQuotes(series.name)));
        unreadable.report(diagnostics, cause + "; until then it is left out");
        if (!_options.missing || !codes.empty())
            for (const double code : likelyMissingCodes(series.values))
                diagnostics.error({_table.line(_rows[std::ranges::find(series.values, code) - series.values.begin()])},
                                  fmt::format("{0} in {1} looks like a code for no answer; set {2} to {0} to leave it "
                                              "out, or to none if every number is a value",
                                              formatNumber(code), inQuotes(series.name), _controls.missing));
        return series;
    }

    const Table& _table;
    const DataSetOptions& _options;
    const DataSetControls& _controls;
    Diagnostics& _diagnostics;
    Origin _header;
    /// The rows that are still kept; in the end, one for each sample.
    Indices _rows;
    /// The columns that could be series, and those that are read.
    Indices _numbers;
    Indices _columns;
    TableColumn _time;
    TableColumn _group;
    TableColumn _wanted;
    /// For each of the table's rows, where it has a time column.
    std::vector<double> _times;
    DataSet _dataSet;
};

} // namespace

const Series* DataSet::find(std::string_view name) const {
    std::vector<std::string> names(series.size());
    std::ranges::transform(series, names.begin(), &Series::name);
    const auto place = findName(names, name);
    return place ? &series[*place] : nullptr;
}

std::vector<double> missingCodesIn(std::string_view text, std::string_view control) {
    std::vector<double> codes;
    for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
        end = std::min(text.find_first_of(",; "), text.size());
        const std::string_view word = text.substr(0, end);
        if (const std::optional<double> code = cellNumber(word, DecimalMark::Point))
            codes.push_back(*code);
        else if (!isMissing(word))
            throw std::runtime_error(
                fmt::format("{} cannot be {}; give numbers such as -99,9999, or none", control, inQuotes(word)));
    }
    return codes;
}

std::optional<DataSet> readDataSet(const Table& table, const DataSetOptions& options, Diagnostics& diagnostics,
                                   const Progress& progress) {
    return DataSetReader(table, options, diagnostics).read(progress);
}

} // namespace durative
