#pragma once

#include "core/formats/tables/series.h"
#include "core/model/rating_study.h"

// The scale and the unit that a spreadsheet of ratings leaves unsaid.

namespace durative {

/// Seconds, unless it is as long as a unit with a name.
DataUnit unitOfSeconds(double seconds);

/// From a name such as "Anger (0-100)", else the narrowest common scale that holds the values. Nothing where they
/// look like levels already.
std::optional<RatingScale> guessScale(const Series& series);

} // namespace durative
