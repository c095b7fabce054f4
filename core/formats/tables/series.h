#pragma once

#include "core/formats/tables/time_column.h"

#include <span>

namespace durative {

enum class DataSetKind { Plain, OpenFace, LiveLinkFace };

struct Series {
    std::string name;
    /// As the file has them, one for each of the data set's times. NaN where there is none.
    std::vector<double> values;
    /// The value that stands for a level of 1: 5 for OpenFace's own intensities.
    double fullScale = 1;
};

/// The samples of one participant: a stretch of the data set, in time order.
struct Group {
    std::string name;
    std::size_t first = 0;
    std::size_t count = 0;

    /// Its part of the times, or of a series' values.
    [[nodiscard]] std::span<const double> of(const std::vector<double>& all) const {
        return std::span(all).subspan(first, count);
    }
};

struct DataSet {
    DataSetKind kind = DataSetKind::Plain;
    /// Empty where rows are counted instead.
    std::string timeName;
    /// In seconds. Dates, timecodes and counts from 1970 start at each group's earliest.
    std::vector<double> times;
    /// The chosen one, and then a face's others if they were asked for.
    std::vector<Series> series;
    /// In order of first appearance, and none empty. Without participants there is one, with no name.
    std::vector<Group> groups;
    /// The column that names the groups, if one does.
    std::string groupName;
    /// Whether each group was a column.
    bool stacked = false;
    /// Of the time column. Counted rows are frames.
    TimeUnit unit;

    /// By `findName`. Null for none.
    [[nodiscard]] const Series* find(std::string_view name) const;
};

/// As a series, takes each column for a participant.
inline constexpr const char* everyColumn = "every column";
/// As a group, pools all rows.
inline constexpr const char* noColumn = "-";

/// What a program calls each of the options, for messages that say which one to set.
struct DataSetControls {
    std::string time = "--x";
    std::string series = "--y";
    std::string group = "--group";
    std::string pooled = noColumn;
    std::string timeUnit = "--time-unit";
    std::string rate = "--rate";
    std::string missing = "--missing";
    std::string calibrate = "'durative calibrate'";
};

/// Whatever is not given is looked for.
struct DataSetOptions {
    /// Column names.
    std::optional<std::string> time;
    std::optional<std::string> group;
    std::optional<std::string> series;
    /// The seconds for 1 in the time column.
    std::optional<double> timeUnit;
    /// Of timecodes, frame numbers, or rows where there is no time column.
    std::optional<double> rateHz;
    /// Values that stand for no answer. An empty list says that there are none.
    std::optional<std::vector<double>> missing;
    /// Also read the other series of a face's data set, to play it.
    bool wholeFace = false;
    DataSetControls controls;
};

/// Reads codes such as "9999", "-99 999" or "none". Throws `std::runtime_error`, naming the control.
std::vector<double> missingCodesIn(std::string_view text, std::string_view control);

/// Finds the participants, the time, its unit and the series. Where one cannot be known, that is an error which names
/// its control. Whatever is left out or assumed gets a warning. Gives nothing after an error.
std::optional<DataSet> readDataSet(const Table& table, const DataSetOptions& options, Diagnostics& diagnostics,
                                   const Progress& progress = {});

} // namespace durative
