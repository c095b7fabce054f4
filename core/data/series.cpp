#include "core/data/series.h"

#include "core/data/time_column.h"
#include "core/io/numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

namespace durative {
namespace {

using Indices = std::vector<std::size_t>;

/// Like AU12_r.
bool isIntensityName(std::string_view name) {
    const std::string lower = asciiLower(name);
    return lower.size() == 6 && lower.starts_with("au") && lower.ends_with("_r");
}

RecordingKind kindOf(const Table& table) {
    if (std::ranges::any_of(table.columns(), isIntensityName))
        return RecordingKind::OpenFace;
    return table.find("MouthSmileLeft") ? RecordingKind::LiveLinkFace : RecordingKind::Plain;
}

/// Judged by its first cells that have a value.
bool holdsFigures(const Table& table, std::size_t column) {
    constexpr int enough = 100;
    int seen = 0;
    int figures = 0;
    for (std::size_t row = 0; row < table.rowCount() && seen < enough; ++row)
        if (const std::string_view cell = table.cell(row, column); !isMissing(cell)) {
            ++seen;
            figures += startsLikeNumber(cell) ? 1 : 0;
        }
    return figures > 0 && 2 * figures >= seen;
}

bool isBookkeeping(const std::string& name) {
    static const std::vector<std::string> names{
        "id",    "participant", "participant id", "subject", "subject id", "group", "trial", "session",
        "index", "row",         "frame",          "face id", "end"};
    return findName(names, name).has_value();
}

class RecordingReader {
public:
    RecordingReader(const Table& table, const RecordingOptions& options, Diagnostics& diagnostics)
        : _table(table), _options(options), _diagnostics(diagnostics), _header{table.headerLine()} {
        _recording.kind = kindOf(table);
    }

    std::optional<Recording> read(const Progress& progress) {
        if (_table.rowCount() == 0)
            _diagnostics.error(_header, "there are no rows of values below this header; add some");
        else
            chooseColumns();
        if (!_diagnostics.hasErrors())
            orderRows(timesOfRows());
        if (_diagnostics.hasErrors())
            return std::nullopt;
        const std::vector<bool> lost = lostFrames();
        const double fullScale = intensityScale();
        for (std::size_t i = 0; i < _columns.size(); ++i) {
            const auto count = static_cast<double>(_columns.size());
            Series series = readSeries(_columns[i], lost, partOf(progress, i / count, (i + 1) / count));
            series.fullScale = isIntensityName(series.name) ? fullScale : 1;
            _recording.series.push_back(std::move(series));
        }
        if (_diagnostics.hasErrors())
            return std::nullopt;
        return std::move(_recording);
    }

private:
    std::optional<std::size_t> namedColumn(const std::optional<std::string>& name) {
        const auto column = name ? _table.find(*name) : std::nullopt;
        if (name && !column)
            _diagnostics.error(_header, fmt::format("there is no column {}{}", inQuotes(*name),
                                                    advice(*name, {_table.columns().begin(), _table.columns().end()},
                                                           "give a name from this line")));
        return column;
    }

    void chooseColumns() {
        _group = namedColumn(_options.group);
        _time = namedColumn(_options.time);
        const auto wanted = namedColumn(_options.only == "" ? std::nullopt : _options.only);
        if (_diagnostics.hasErrors())
            return;
        std::vector<std::string> wordy;
        for (std::size_t column = 0; column < _table.columns().size(); ++column) {
            if (column == _group)
                continue;
            if (column == wanted || holdsFigures(_table, column))
                _columns.push_back(column);
            else if (column != _time)
                wordy.push_back(inQuotes(_table.columns()[column]));
        }
        if (!_time)
            _time = findTimeColumn(_table, _columns);
        if (!_options.time && _time == wanted)
            _time.reset();
        std::erase(_columns, _time);
        if (wanted)
            _columns = {*wanted};
        if (_columns.empty())
            return _diagnostics.error(_header, "no column holds numbers to plot against time; add one, or check that "
                                               "commas, semicolons or tabs part the columns");
        if (!_options.only && !wordy.empty())
            _diagnostics.warning(_header,
                                 fmt::format("columns without numbers are left out: {}", fmt::join(wordy, ", ")));
        chooseUsual();
    }

    void chooseUsual() {
        const auto smile = _table.find(_recording.kind == RecordingKind::OpenFace ? "AU12_r" : "MouthSmileLeft");
        auto usual = std::ranges::find_if(_columns, [&](std::size_t column) { return column == smile; });
        if (usual == _columns.end())
            usual = std::ranges::find_if(_columns, [this](std::size_t column) {
                const std::string& name = _table.columns()[column];
                const bool isRowIndex = column == 0 && name == "column 1" && _table.headerLine() > 0;
                return !isBookkeeping(name) && !isRowIndex;
            });
        const std::size_t place = usual == _columns.end() ? 0 : usual - _columns.begin();
        if (!_options.only) {
            _recording.usual = place;
        } else if (_columns.size() > 1) {
            _diagnostics.warning(_header, fmt::format("{} columns hold numbers, and none was named; taking {}",
                                                      _columns.size(), inQuotes(_table.columns()[_columns[place]])));
            _columns = {_columns[place]};
        }
    }

    RowTimes timesOfRows() {
        if (_time) {
            _recording.timeName = _table.columns()[*_time];
            return readTimes(_table, *_time, _options.rateHz, _diagnostics);
        }
        if (!_options.rateHz)
            _diagnostics.warning(
                _header, "no column is named as time, so rows are taken to be 1 s apart; name one, or give a rate");
        return {std::vector<double>(_table.rowCount())};
    }

    /// The rows that have a time and a group, by group.
    std::vector<Indices> rowsByGroup(const RowTimes& times) {
        std::vector<Indices> rows;
        std::map<std::string_view, std::size_t> places;
        LineTally nameless;
        for (std::size_t row = 0; row < _table.rowCount(); ++row) {
            if (std::isnan(times.seconds[row]))
                continue;
            const std::string_view name = _group ? _table.cell(row, *_group) : "";
            if (_group && name.empty()) {
                nameless.add(_table.line(row));
                continue;
            }
            const auto [place, isNew] = places.try_emplace(name, rows.size());
            if (isNew) {
                rows.emplace_back();
                _recording.groups.push_back({std::string(name)});
            }
            rows[place->second].push_back(row);
        }
        nameless.report(_diagnostics, "this row names no group, and is left out");
        return rows;
    }

    void orderRows(const RowTimes& times) {
        if (_diagnostics.hasErrors())
            return;
        std::vector<Indices> groups = rowsByGroup(times);
        if (groups.empty())
            return _diagnostics.error(_header, _group ? "no row has both a time and a group; choose other columns"
                                                      : "no row has a time; choose another column for it");
        const auto timeOf = [&times](std::size_t row) { return times.seconds[row]; };
        LineTally unordered;
        for (std::size_t i = 0; i < groups.size(); ++i) {
            Indices& rows = groups[i];
            if (const auto late = std::ranges::is_sorted_until(rows, {}, timeOf); late != rows.end()) {
                unordered.add(_table.line(*late));
                std::ranges::stable_sort(rows, {}, timeOf);
            }
            _recording.groups[i].first = _rows.size();
            _recording.groups[i].count = rows.size();
            const double zero = times.fromClock ? timeOf(rows[0]) : 0;
            for (std::size_t k = 0; k < rows.size(); ++k)
                _recording.times.push_back(_time ? timeOf(rows[k]) - zero
                                                 : static_cast<double>(k) / _options.rateHz.value_or(1));
            _rows.insert(_rows.end(), rows.begin(), rows.end());
        }
        unordered.report(_diagnostics, "time goes back here, so the rows are sorted; if they are of several "
                                       "participants, group them by the column that says which");
    }

    /// OpenFace writes zeros for a frame in which it found no face.
    std::vector<bool> lostFrames() {
        std::vector<bool> lost(_table.rowCount());
        const auto success = _recording.kind == RecordingKind::OpenFace ? _table.find("success") : std::nullopt;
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
        if (_recording.kind != RecordingKind::OpenFace)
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

    Series readSeries(std::size_t column, const std::vector<bool>& lost, const Progress& progress) {
        constexpr std::size_t rowsBetweenReports = 1 << 16;
        Series series{_table.columns()[column]};
        series.values.reserve(_rows.size());
        LineTally missing;
        LineTally unreadable;
        std::string cause;
        for (const std::size_t row : _rows) {
            if (progress && series.values.size() % rowsBetweenReports == 0)
                progress(static_cast<double>(series.values.size()) / static_cast<double>(_rows.size()));
            const auto value = lost[row] ? std::nullopt : _table.number(row, column);
            series.values.push_back(value.value_or(std::numeric_limits<double>::quiet_NaN()));
            if (value || lost[row])
                continue;
            const std::string_view cell = _table.cell(row, column);
            if (isMissing(cell)) {
                missing.add(_table.line(row));
            } else if (_options.only && startsLikeNumber(cell)) {
                _diagnostics.error({_table.line(row)}, _table.whyNoNumber(row, column));
            } else {
                if (unreadable.count == 0)
                    cause = _table.whyNoNumber(row, column);
                unreadable.add(_table.line(row));
            }
        }
        missing.report(_diagnostics,
                       fmt::format("{} has no value here, and the sample is left out", inQuotes(series.name)));
        unreadable.report(_diagnostics, cause + "; until then it is left out");
        return series;
    }

    const Table& _table;
    const RecordingOptions& _options;
    Diagnostics& _diagnostics;
    Origin _header;
    std::optional<std::size_t> _time;
    std::optional<std::size_t> _group;
    /// The table's columns and rows behind the series and their samples.
    Indices _columns;
    Indices _rows;
    Recording _recording;
};

} // namespace

const Series* Recording::find(std::string_view name) const {
    std::vector<std::string> names(series.size());
    std::ranges::transform(series, names.begin(), &Series::name);
    const auto place = findName(names, name);
    return place ? &series[*place] : nullptr;
}

std::optional<Recording> readRecording(const Table& table, const RecordingOptions& options, Diagnostics& diagnostics,
                                       const Progress& progress) {
    return RecordingReader(table, options, diagnostics).read(progress);
}

} // namespace durative
