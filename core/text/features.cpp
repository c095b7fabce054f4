#include "core/text/features.h"

#include <algorithm>
#include <cmath>

namespace durative {
namespace {

enum class FeatureKind : char { Word, Pair, Opening, Prefix, Skeleton, Gram };

/// FNV-1a, going on from `hash`.
FeatureKey hashed(std::string_view text, FeatureKey hash) {
    constexpr FeatureKey prime = 16777619;
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
    return hash == priorKey ? hash + 1 : hash;
}

FeatureKey keyOf(FeatureKind kind, bool negated, std::string_view text) {
    constexpr FeatureKey offsetBasis = 2166136261;
    return hashed(text, hashed(std::string{static_cast<char>(kind), negated ? '-' : '+'}, offsetBasis));
}

} // namespace

FeatureKey wordKey(std::string_view text, bool negated) {
    return keyOf(FeatureKind::Word, negated, text);
}

std::vector<TextFeature> featuresOf(const std::vector<Token>& tokens) {
    constexpr double pairValue = 0.6, partValue = 0.5, lengthPower = 0.25, gram = 0, open = 0.6, skel = 0.5,
                     lengthPad = 2;
    std::vector<TextFeature> features;
    std::size_t count = 0;
    std::size_t before = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.silent)
            continue;
        const auto add = [&](FeatureKind kind, std::string_view text, double value) {
            features.push_back({keyOf(kind, token.negated, text), value, at, at});
        };
        add(FeatureKind::Word, token.text, 1);
        if (count++ == 0)
            add(FeatureKind::Opening, token.text, open);
        else
            features.push_back({keyOf(FeatureKind::Pair, token.negated, tokens[before].text + ' ' + token.text),
                                pairValue, before, at});
        before = at;
        if (token.kind != TokenKind::Word)
            continue;
        add(FeatureKind::Skeleton, skeletonOf(token.text), skel);
        for (const std::size_t length : {4, 6})
            if (token.text.size() >= length)
                add(FeatureKind::Prefix, std::string_view(token.text).substr(0, length), partValue);
        if (gram > 0)
            for (std::size_t i = 1; i + 4 <= token.text.size(); ++i)
                add(FeatureKind::Gram, std::string_view(token.text).substr(i, 4), gram);
    }
    // One word says more in a short line than in a long one.
    const double scale = std::pow((static_cast<double>(count) + lengthPad) / (10 + lengthPad), -lengthPower);
    for (TextFeature& feature : features)
        feature.value *= scale;
    return features;
}

} // namespace durative
