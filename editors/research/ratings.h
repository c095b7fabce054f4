#pragma once

#include "core/formats/tables/series.h"

// The scale that a spreadsheet of ratings leaves unsaid.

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

} // namespace durative
