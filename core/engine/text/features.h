#pragma once

#include "core/engine/text/tokens.h"

#include <cstdint>

namespace durative {

/// A hash of a word, a pair of words or a part of a word. The same on every machine.
using FeatureKey = std::uint32_t;

/// For the weights of a line without words. No feature has it.
inline constexpr FeatureKey priorKey = 0;

struct TextFeature {
    FeatureKey key = 0;
    double value = 0;
    /// The tokens that it comes from.
    std::size_t first = 0;
    std::size_t last = 0;
    /// It fades as the line grows, so it holds what words mean in a brief remark.
    bool brief = false;
};

/// A negated word has other features than the plain one.
std::vector<TextFeature> featuresOf(const std::vector<Token>& tokens);

/// The features of a whole word, in any line and in a brief one.
FeatureKey wordKey(std::string_view text, bool negated);
FeatureKey briefWordKey(std::string_view text, bool negated);

} // namespace durative
