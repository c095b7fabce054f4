#pragma once

#include "core/model/rating_study.h"

// What `calibrate` and `simulate` read alike. Each throws for a value that its flag cannot take.

namespace durative {

/// From flags that are repeated, or hold several with commas between them. One that is a `known` name stays whole.
std::vector<std::string> listedNames(const std::vector<std::string>& given, const std::vector<std::string_view>& known);

std::vector<std::string> parameterNames(const std::vector<std::string>& given, Character character);
/// Each must be a level of the character.
std::vector<std::string> ratedLevelNames(const std::vector<std::string>& given, const Character& character,
                                         const std::string& path);

/// From `--scale`, which is given once for all levels or once for each. Absent without it.
std::vector<std::optional<RatingScale>> scaleOptions(const std::vector<std::string>& given, std::size_t levels);

} // namespace durative
