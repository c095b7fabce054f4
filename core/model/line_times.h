#pragma once

#include "core/model/line.h"

#include <optional>
#include <span>
#include <string_view>

// The attributes `times` and `lips` of a line, which say when things happen in its recording.

namespace durative {

/// No word of a recording ends later.
inline constexpr Micros longestRecording = 300 * microsPerSecond;

/// A start and a stop for each word, as in "0.1 0.42, 0.42 0.8". Nothing where they do not rise, or are past the limit.
std::optional<std::vector<Word>> parseWordTimes(std::string_view text);
std::string formatWordTimes(std::span<const Word> words);

/// Each shape and its start, as in "PP 0.1 aa 0.18 sil 0.42". A shape lasts until the next.
std::optional<Lips> parseLips(std::string_view text);
std::string formatLips(const Lips& lips);

/// Gives the words these times, which must not be empty. Where their numbers differ, the words keep their proportions
/// and fill the same span. A line without words gets one that has no letters.
std::vector<Word> withTimes(std::vector<Word> words, std::span<const Word> times);

/// Moves one edge as near to a time as the others allow. Edges count the start and the stop of each word in turn.
/// A neighbour's edge in the same place goes with it, unless it moves `alone`.
std::vector<Word> withEdgeAt(std::vector<Word> words, std::size_t edge, Micros time, bool alone);

} // namespace durative
