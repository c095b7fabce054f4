#pragma once

#include "core/analysis/calibrate/calibration.h"
#include "core/document/xml/family.h"

// A calibration as tables, words and characters. Times are in the data's unit.

namespace durative {

/// What each held-out score was allowed to see, in the order of `HeldOutErrors`.
inline constexpr std::array<std::string_view, 3> heldOutSights{
    "The character saw everybody's earlier ratings and every event, but no held-out rating.",
    "The mean saw the person's earlier ratings, and no event.",
    "AR(1) was fitted to the person's earlier ratings, and saw each rating up to the one that it predicts, but no "
    "event."};

/// A row for each person.
std::string estimatesCsv(const Calibration& calibration);
/// A row for each person's ratings and events: `group,time,dimension,rating,fitted,held_out`.
std::string fittedCsv(const Calibration& calibration);
/// Sentences about the group, the noise and the scores, a line each.
std::string calibrationSummary(const Calibration& calibration);

/// One of the people, or with none the group, as a character with those events as a script. `document` is that of the
/// calibrated character, with any base merged in. With a path in `extends`, the result is a child of that file.
std::string calibratedCharacter(const Calibration& calibration, std::optional<std::size_t> person,
                                const XmlNode& document, const std::string& extends = {});

/// A simulated study as a table that `durative calibrate` reads. The events of a script with a name stay out of it.
std::string studyCsv(const RatingStudy& study);

} // namespace durative
