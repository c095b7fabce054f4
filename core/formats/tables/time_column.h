#pragma once

#include "core/formats/tables/column_roles.h"

// Which column is time, and in what unit: for data sets and for scripts alike.

namespace durative {

/// Whether the whole name is one for time, as "Timestamp", "time (ms)" and "Second" are.
bool isTimeName(const std::string& name);

/// The column with a name for time; else one that rises within each group, and is the first or has "time" in its name.
TableColumn findTimeColumn(const Table& table, const Indices& taken, TableColumn group = {});

struct TimeUnit {
    enum class Form { Numbers, Frames, Timecodes, Written };

    /// `Written` times, such as 1:02.5 and dates, carry their own unit.
    Form form = Form::Numbers;
    /// For 1 in the column. Nothing for frames and timecodes, or where the numbers may as well be milliseconds.
    std::optional<double> seconds;
    /// Dates, timecodes and counts from 1970, whose zero means nothing.
    bool fromClock = false;
};

/// The unit is `given`, or stated in the column's name, or shown by its values.
TimeUnit timeUnitOf(const Table& table, std::size_t column, std::optional<double> given = {});

/// The lowest common rate that has room for every frame number of the timecodes.
double timecodeRate(const Table& table, std::size_t column);

/// In seconds, for each of the table's rows; NaN for one without a time or not among `rows`. `step` is the seconds for
/// a frame or a bare number. A cell that starts like a time and is none is an error.
std::vector<double> readTimes(const Table& table, std::size_t column, const Indices& rows, TimeUnit::Form form,
                              double step, Diagnostics& diagnostics);

} // namespace durative
