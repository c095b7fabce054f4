#include "core/engine/text/phrases.h"

#include <algorithm>
#include <optional>

namespace durative {
namespace {

std::vector<Token> wantedTokens(const Phrase& phrase) {
    std::vector<Token> wanted = tokensOf(phrase.words);
    std::erase_if(wanted, [](const Token& token) { return token.text == ","; });
    const auto isSaid = [](const Token& token) { return token.kind != TokenKind::Mark; };
    if (std::ranges::any_of(wanted, isSaid)) {
        wanted.erase(std::find_if(wanted.rbegin(), wanted.rend(), isSaid).base(), wanted.end());
        wanted.erase(wanted.begin(), std::ranges::find_if(wanted, isSaid));
    }
    return wanted;
}

bool isSameWord(const Token& said, const Token& wanted) {
    return said.text == wanted.text || (said.drawnOut && skeletonOf(said.text) == skeletonOf(wanted.text));
}

/// The last token of a match that starts at `at`. An intensifier or softener may stand inside it.
std::optional<std::size_t> endOfMatch(const std::vector<Token>& tokens, std::size_t at,
                                      const std::vector<Token>& wanted) {
    for (std::size_t found = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        const bool isAside = token.text == "," || (token.silent && token.kind == TokenKind::Word);
        if (isSameWord(token, wanted[found])) {
            if (++found == wanted.size())
                return at;
        } else if (found == 0 || !isAside) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<PhraseMatch> matchPhrases(const std::vector<Token>& tokens, const std::vector<Phrase>& phrases) {
    std::vector<std::pair<std::size_t, PhraseMatch>> byLength;
    for (const Phrase& phrase : phrases) {
        const std::vector<Token> wanted = wantedTokens(phrase);
        for (std::size_t at = 0; at < tokens.size() && !wanted.empty(); ++at)
            if (const std::optional<std::size_t> last = endOfMatch(tokens, at, wanted))
                byLength.push_back({wanted.size(), {&phrase, at, *last}});
    }
    std::ranges::stable_sort(byLength, [](const auto& left, const auto& right) { return left.first > right.first; });

    std::vector<PhraseMatch> matches;
    for (const auto& candidate : byLength) {
        const PhraseMatch& match = candidate.second;
        if (std::ranges::none_of(
                matches, [&](const PhraseMatch& kept) { return kept.first <= match.last && match.first <= kept.last; }))
            matches.push_back(match);
    }
    std::ranges::sort(matches, {}, &PhraseMatch::first);
    return matches;
}

} // namespace durative
