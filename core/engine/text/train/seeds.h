#pragma once

#include "core/engine/text/features.h"
#include "core/engine/text/train/corpus.h"

#include <map>

// The corpus is of comments about other people. The seeds add what is said to a character's face.

namespace durative {

struct Seeds {
    std::vector<LabelledLine> lines;
    /// The seed words of one emotion are a family, and so are their negations. A family shares a weight, so a word
    /// that the corpus lacks gets what its like have earned there.
    std::map<FeatureKey, std::size_t> families;
};

inline constexpr std::size_t seedFamilies = 2 * textEmotionNames.size();

/// A row is `CLASS words: a b c` or `CLASS lines: one line, another`, or a comment after `#`.
/// Throws `std::runtime_error`.
Seeds readSeeds(std::string_view rows);

} // namespace durative
