#include "core/engine/text/appraisal.h"

#include "core/engine/text/features.h"
#include "core/engine/text/grammar.h"
#include "core/engine/text/phrases.h"
#include "core/engine/text/weights.h"
#include "core/model/emotion_names.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace durative {
namespace {

const Reaction* reactionTo(TextEmotion emotion, const Lexicon& lexicon) {
    const auto found = std::ranges::find(lexicon.reactions, emotion, &Reaction::emotion);
    return found == lexicon.reactions.end() ? nullptr : &*found;
}

std::string_view declaredName(std::string_view name, std::span<const Impulse> impulses) {
    const auto found = std::ranges::find(impulses, name, &Impulse::name);
    return found == impulses.end() ? std::string_view() : found->name;
}

/// Rises with `degree`, and stays within 0 to 1.
double toDegree(double intensity, double degree) {
    const double plain = std::clamp(intensity, 0.0, 1.0);
    return degree <= 1 ? plain * degree : 1 - std::pow(1 - plain, degree);
}

/// Even the surest line leaves room for emphasis.
double plainIntensity(double logOdds) {
    constexpr double least = 0.1;
    constexpr double most = 0.8;
    constexpr double logOddsOfMostOfTheRise = 3;
    return least + (most - least) * std::tanh(std::max(logOdds, 0.0) / logOddsOfMostOfTheRise);
}

/// The impulse whose phrases add up to most wins, with the intensity of its strongest.
Appraisal byPhrases(const std::vector<PhraseMatch>& matches, const std::vector<Token>& tokens) {
    Appraisal appraisal{.byPhrase = true};
    std::vector<double> strengths;
    strengths.reserve(matches.size());
    for (const PhraseMatch& match : matches)
        strengths.push_back(toDegree(match.phrase->intensity, tokens[match.last].degree));
    double most = -1;
    for (const PhraseMatch& match : matches) {
        double sum = 0;
        double strongest = 0;
        for (std::size_t i = 0; i < matches.size(); ++i) {
            if (matches[i].phrase->impulse != match.phrase->impulse)
                continue;
            sum += strengths[i];
            strongest = std::max(strongest, strengths[i]);
        }
        if (sum >= most) {
            most = sum;
            appraisal.impulse = match.phrase->impulse;
            appraisal.intensity = strongest;
        }
    }
    for (std::size_t i = 0; i < matches.size(); ++i)
        appraisal.words.push_back({tokens[matches[i].first].begin, tokens[matches[i].last].end,
                                   matches[i].phrase->impulse == appraisal.impulse ? strengths[i] : -strengths[i]});
    return appraisal;
}

std::vector<LogOdds> evidenceOfEach(const std::vector<Token>& tokens, const TextWeights& weights) {
    constexpr double worthOfADenial = 0.5;
    constexpr double worthOfAConcession = 0.4;
    std::vector<LogOdds> evidence(tokens.size());
    for (const TextFeature& feature : featuresOf(tokens)) {
        const LogOdds odds = weights.of(feature.key);
        for (const std::size_t token : {feature.first, feature.last})
            for (std::size_t emotion = 0; emotion < odds.size(); ++emotion)
                evidence[token][emotion] += odds[emotion] * feature.value / 2;
    }
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        // A negated word speaks against whatever the plain word speaks for.
        const LogOdds denied = token.negated && !token.silent ? weights.of(wordKey(token.text, false)) : LogOdds{};
        for (std::size_t emotion = 0; emotion < denied.size(); ++emotion) {
            evidence[i][emotion] -= worthOfADenial * std::max(denied[emotion], 0.0);
            evidence[i][emotion] *= token.conceded ? worthOfAConcession : 1;
        }
    }
    return evidence;
}

/// Emphasis strengthens only what a word speaks for, so that it never turns a line neutral.
LogOdds stressed(LogOdds evidence, double degree) {
    for (double& odds : evidence)
        odds *= odds > 0 ? degree : 1;
    return evidence;
}

/// Emphasis counts in full between emotions, but little against neutral: "a bit sad" is still sad.
std::optional<std::size_t> likeliestEmotion(const std::vector<Token>& tokens, const std::vector<LogOdds>& evidence,
                                            const LogOdds& prior) {
    constexpr double effectAgainstNeutral = 0.3;
    LogOdds againstNeutral = prior;
    LogOdds againstOthers = prior;
    const auto add = [](LogOdds& sum, const LogOdds& odds) {
        std::ranges::transform(sum, odds, sum.begin(), std::plus());
    };
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        add(againstNeutral, stressed(evidence[i], std::pow(tokens[i].degree, effectAgainstNeutral)));
        add(againstOthers, stressed(evidence[i], tokens[i].degree));
    }
    std::optional<std::size_t> best;
    for (std::size_t emotion = 0; emotion < prior.size(); ++emotion)
        if (againstNeutral[emotion] > 0 && (!best || againstOthers[emotion] > againstOthers[*best]))
            best = emotion;
    return best;
}

/// How much more a word speaks for the answer than for any other, neutral included.
double leadOf(LogOdds evidence, std::size_t answer) {
    const double own = std::exchange(evidence[answer], 0);
    return own - *std::ranges::max_element(evidence);
}

Appraisal byModel(const std::vector<Token>& tokens, const TextWeights& weights) {
    constexpr double leastWeightShown = 0.25;
    const std::vector<LogOdds> evidence = evidenceOfEach(tokens, weights);
    const LogOdds prior = weights.of(priorKey);
    const std::optional<std::size_t> best = likeliestEmotion(tokens, evidence, prior);
    if (!best)
        return {};

    Appraisal appraisal{.emotion = static_cast<TextEmotion>(*best)};
    double plainOdds = prior[*best];
    double support = 0;
    double degrees = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const double plain = evidence[i][*best];
        // The corpus counts curiosity as surprise, so a question is one, but a faint one: its form adds no intensity.
        plainOdds += tokens[i].asks ? std::min(plain, 0.0) : plain;
        support += std::max(plain, 0.0);
        degrees += std::max(plain, 0.0) * tokens[i].degree;
        if (const double lead = leadOf(stressed(evidence[i], tokens[i].degree), *best);
            std::abs(lead) >= leastWeightShown)
            appraisal.words.push_back({tokens[i].begin, tokens[i].end, lead});
    }
    if (support <= 0)
        return {};
    appraisal.intensity = toDegree(plainIntensity(plainOdds), degrees / support);
    return appraisal;
}

} // namespace

std::string_view impulseFor(TextEmotion emotion, const Lexicon& lexicon, std::span<const Impulse> impulses) {
    if (const Reaction* reaction = reactionTo(emotion, lexicon))
        return declaredName(reaction->impulse, impulses);
    const auto named = [impulses](std::string_view name) {
        return std::ranges::find(impulses, name, [](const Impulse& impulse) { return asciiLower(impulse.name); });
    };
    const auto place = static_cast<std::size_t>(emotion);
    if (const auto own = named(textEmotionNames[place]); own != impulses.end())
        return own->name;
    for (const std::string_view name : basicEmotions()[place].names)
        if (const auto alike = named(name); alike != impulses.end())
            return alike->name;
    return {};
}

Appraisal appraise(std::string_view line, const Lexicon& lexicon, std::span<const Impulse> impulses) {
    return appraise(line, lexicon, impulses, builtInTextWeights());
}

Appraisal appraise(std::string_view line, const Lexicon& lexicon, std::span<const Impulse> impulses,
                   const TextWeights& weights) {
    std::vector<Token> tokens = parsedLine(line.substr(0, appraisedBytes));

    std::vector<PhraseMatch> deciding;
    for (const PhraseMatch& match : matchPhrases(tokens, lexicon.phrases)) {
        for (std::size_t i = match.first; i <= match.last; ++i)
            tokens[i].silent = true;
        if (!tokens[match.first].negated && !declaredName(match.phrase->impulse, impulses).empty())
            deciding.push_back(match);
    }
    if (!deciding.empty()) {
        Appraisal appraisal = byPhrases(deciding, tokens);
        for (std::size_t i = 0; i < textEmotionNames.size() && !appraisal.emotion; ++i)
            if (impulseFor(static_cast<TextEmotion>(i), lexicon, impulses) == appraisal.impulse)
                appraisal.emotion = static_cast<TextEmotion>(i);
        return appraisal;
    }

    Appraisal appraisal = byModel(tokens, weights);
    if (!appraisal.emotion)
        return appraisal;
    if (const Reaction* reaction = reactionTo(*appraisal.emotion, lexicon)) {
        if (reaction->impulse.empty())
            return {};
        appraisal.intensity = std::clamp(appraisal.intensity * reaction->gain, 0.0, 1.0);
    }
    appraisal.impulse = impulseFor(*appraisal.emotion, lexicon, impulses);
    return appraisal;
}

} // namespace durative
