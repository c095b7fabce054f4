#pragma once

#include "core/formats/exchange/names.h"
#include "core/formats/tables/series.h"
#include "core/model/rating_study.h"

// A table of events and ratings, with a row for an event, a rating or both.

namespace durative {

/// What a program calls each of the options, for messages that say which one to set.
struct StudyControls : DataSetControls {
    std::string impulse = "--impulse";
    std::string scale = "--scale";
    std::string names = "--map";
};

struct RatingColumn {
    /// The character's level that it rates.
    std::string level;
    std::string column;
    /// Without one, it is guessed.
    std::optional<RatingScale> scale;
};

/// A column that is not named is looked for, and `noColumn` stands for none.
struct StudyColumns {
    std::vector<RatingColumn> ratings;
    std::optional<std::string> time;
    std::optional<std::string> group;
    std::optional<std::string> impulse;
    std::optional<std::string> intensity;
    std::optional<std::string> target;
    /// The seconds for 1 in the column of times. Of dates, it is the unit of the results.
    std::optional<double> timeUnit;
    /// As in `DataSetOptions`.
    std::optional<std::vector<double>> missing;
    NameMap names;
    StudyControls controls;
};

/// With the columns that were found in place of those that were not named, and `noColumn` for those that are not there.
/// Without a column of ratings, it takes the last column of numbers that has no other use.
StudyColumns withFoundColumns(const Table& table, StudyColumns columns);

struct StudyTable {
    const Table& table;
    Diagnostics& diagnostics;
};

/// `events` has the same columns, but for ratings; without that of the people, its events happen to everybody, as
/// `script`'s do. Whatever is left out or assumed gets a warning. Gives nothing after an error.
std::optional<RatingStudy> readStudy(StudyTable data, const StudyColumns& columns, const Character& character,
                                     std::optional<StudyTable> events = {}, const Script* script = nullptr);

/// The text of a character to start from: a dimension for each column of ratings, which each kind of event moves.
std::string characterForStudy(const Table& table, const StudyColumns& columns);

} // namespace durative
