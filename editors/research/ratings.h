#pragma once

#include "core/data/series.h"

// What a spreadsheet of ratings leaves unsaid: its scale, and who gave which.

namespace durative {

/// The recorded values that stand for the least and the greatest level of a dimension.
struct RatingScale {
    double from = 0;
    double to = 1;

    /// How much of the scale a level of 1 is, and where a level of 0 lies on it.
    [[nodiscard]] double unit(double min, double max) const { return (to - from) / (max - min); }
    [[nodiscard]] double zero(double min, double max) const { return from - min * unit(min, max); }
};

/// From a name such as "Anger (0-100)", else the narrowest common scale that holds the values. Nothing where they
/// look like levels already.
std::optional<RatingScale> guessScale(const Series& series);

/// A column with a name such as "participant", whose values repeat.
std::optional<std::string> participantColumn(const Table& table);

/// Whether it has series that are named alike but for a number, as P01 and P02.
bool hasColumnForEach(const Recording& recording);

/// One series, with a participant for each of those columns, or failing them for every column. Nothing for a face's
/// recording, or where there is one series or there are participants already.
std::optional<Recording> columnsAsParticipants(const Recording& recording);

} // namespace durative
