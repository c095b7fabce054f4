#pragma once

#include "core/data/table.h"

namespace durative {

/// The column with a name for time; else, of `candidates`, the first where it only rises or is written as times.
std::optional<std::size_t> findTimeColumn(const Table& table, const std::vector<std::size_t>& candidates);

struct RowTimes {
    /// For each row; NaN for one without a time.
    std::vector<double> seconds;
    /// Dates and timecodes, whose zero means nothing.
    bool fromClock = false;
};

/// Reads times, timecodes or frame numbers. A cell that starts like a time and is none is an error.
RowTimes readTimes(const Table& table, std::size_t column, std::optional<double> rateHz, Diagnostics& diagnostics);

} // namespace durative
