#pragma once

#include "core/engine/text/features.h"
#include "core/model/lexicon.h"

#include <map>

namespace durative {

/// Of each emotion against a neutral line, in the order of `TextEmotion`.
using LogOdds = std::array<double, textEmotionNames.size()>;

/// A view of packed weights, which are searched where they lie.
class TextWeights {
public:
    explicit TextWeights(std::string_view packed) : _packed(packed) {}

    /// Zeros for an unknown feature.
    [[nodiscard]] LogOdds of(FeatureKey key) const;

private:
    std::string_view _packed;
};

/// For each feature in rising order, its key in four bytes, the lowest first, and a signed byte for each emotion.
/// Features that round to nothing are left out.
std::string packWeights(const std::map<FeatureKey, LogOdds>& weights);

/// Trained on GoEmotions; see resources/text.
TextWeights builtInTextWeights();

} // namespace durative
