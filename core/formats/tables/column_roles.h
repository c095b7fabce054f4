#pragma once

#include "core/formats/tables/table.h"

#include <set>

// What a table's columns hold, judged from their names and cells. For times, see time_column.h.

namespace durative {

using TableColumn = std::optional<std::size_t>;
/// Places of rows or of columns.
using Indices = std::vector<std::size_t>;

/// One that the user has named. Where it is not there, that is an error, which ends in advice or else in `remedy`.
TableColumn requireColumn(const Table& table, std::string_view name, Diagnostics& diagnostics,
                          std::string_view remedy = "give a name from this line");

/// Names the first few that are not `used` and hold something.
void warnOfUnusedColumns(const Table& table, const std::set<std::size_t>& used, Diagnostics& diagnostics);

/// Empty where none passes the test.
std::string_view firstCell(const Table& table, std::size_t column, bool (*test)(std::string_view));

/// Numbers or times, judged by its first cells that have a value.
bool holdsFigures(const Table& table, std::size_t column);

/// The columns of plain numbers, which dates and clock times are not.
Indices numberColumns(const Table& table);

/// Whether it only numbers the rows, or says whose they are or how they were taken.
bool isBookkeeping(const Table& table, std::size_t column);

/// As P01 or "rater 2".
bool isNamedForOnePerson(std::string_view name);

/// The rows that are samples. Those of totals and means are left out, with a warning.
Indices sampleRows(const Table& table, Diagnostics& diagnostics);

/// A column with a name such as "participant" or "face_id", whose values are several and repeat.
TableColumn participantColumn(const Table& table, const Indices& rows);

/// A column of words with a name such as "event" or "outcome".
TableColumn eventColumn(const Table& table);

/// The values that stand far from the others and look like a code for no answer, as 9999 among ratings does.
std::vector<double> likelyMissingCodes(const std::vector<double>& values);

} // namespace durative
