#include "core/engine/text/features.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace durative {
namespace {

enum class FeatureKind : char { Word, Pair, Prefix, Inside, BriefWord, BriefPair };

// What each kind of feature is worth beside a whole word. A picture has no parts, so it gets their worth too.
constexpr double pairValue = 0.6;
constexpr double prefixValue = 0.6;
constexpr double insideValue = 0.3;
constexpr double pictureValue = 2.5;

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

void addSpelling(std::vector<TextFeature>& features, std::string_view word, bool negated, std::size_t at) {
    constexpr std::size_t shortPart = 4;
    constexpr std::size_t longPart = 6;
    const auto add = [&](FeatureKind kind, std::string_view text, double value) {
        features.push_back({keyOf(kind, negated, text), value, at, at});
    };
    add(FeatureKind::Word, word, 1);
    for (const std::size_t length : {shortPart, longPart})
        if (word.size() >= length)
            add(FeatureKind::Prefix, word.substr(0, length), prefixValue);
    for (std::size_t i = 1; i + shortPart <= word.size(); ++i)
        add(FeatureKind::Inside, word.substr(i, shortPart), insideValue);
}

} // namespace

FeatureKey wordKey(std::string_view text, bool negated) {
    return keyOf(FeatureKind::Word, negated, text);
}

FeatureKey briefWordKey(std::string_view text, bool negated) {
    return keyOf(FeatureKind::BriefWord, negated, text);
}

std::vector<TextFeature> featuresOf(const std::vector<Token>& tokens) {
    constexpr double usualLength = 10;
    constexpr double briefLength = 5;
    const auto length = static_cast<double>(std::ranges::count(tokens, false, &Token::silent));
    const double brevity = std::pow(briefLength / std::max(length, briefLength), 2);

    std::vector<TextFeature> features;
    std::optional<std::size_t> before;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.silent)
            continue;
        const std::string pair = (before ? tokens[*before].text : "") + ' ' + token.text;
        const std::size_t first = before.value_or(at);
        before = at;
        features.push_back({keyOf(FeatureKind::Pair, token.negated, pair), pairValue, first, at});
        features.push_back({keyOf(FeatureKind::BriefPair, token.negated, pair), brevity, first, at, true});
        features.push_back({briefWordKey(token.text, token.negated), brevity, at, at, true});
        if (token.kind == TokenKind::Word)
            addSpelling(features, token.text, token.negated, at);
        else
            features.push_back(
                {wordKey(token.text, false), token.kind == TokenKind::Picture ? pictureValue : 1, at, at});
        // "Goood" is "good" and "looove" is "love": the spelling that is no word adds little.
        if (token.drawnOut)
            addSpelling(features, skeletonOf(token.text), token.negated, at);
    }
    // One word says more in a short line than in a long one.
    const double scale = std::sqrt(std::sqrt((usualLength + 2) / (length + 2)));
    for (TextFeature& feature : features)
        feature.value *= scale;
    return features;
}

} // namespace durative
