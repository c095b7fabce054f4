#include "core/engine/text/phrases.h"

#include "core/engine/text/word_forms.h"
#include "core/model/memory.h"

#include <algorithm>
#include <optional>
#include <span>

namespace durative {
namespace {

/// A word, a picture or a mark, with contractions spelt out.
struct Piece {
    /// Its own spelling comes first.
    std::vector<std::string> bases;
    /// The place of the token that it is from.
    std::size_t token = 0;
    bool drawnOut = false;
    /// A phrase may pass over it.
    bool isAside = false;
};

std::vector<Piece> piecesOf(const std::vector<Token>& tokens) {
    std::vector<Piece> pieces;
    for (std::size_t i = 0; i < tokens.size(); ++i)
        for (const std::string& word : speltOut(tokens[i].text))
            pieces.push_back(
                {basesOf(word), i, tokens[i].drawnOut, tokens[i].kind == TokenKind::Mark || tokens[i].silent});
    return pieces;
}

std::vector<Piece> wantedPieces(const Phrase& phrase) {
    std::vector<Token> wanted = tokensOf(phrase.words);
    const auto isMark = [](const Token& token) { return token.kind == TokenKind::Mark; };
    if (!std::ranges::all_of(wanted, isMark))
        std::erase_if(wanted, isMark);
    return piecesOf(wanted);
}

bool isSameWord(const Piece& said, const Piece& wanted) {
    return std::ranges::find_first_of(said.bases, wanted.bases) != said.bases.end() ||
           (said.drawnOut && skeletonOf(said.bases.front()) == skeletonOf(wanted.bases.front()));
}

/// As "goodbye" is of "good bye".
bool joins(const Piece& whole, std::span<const Piece> parts) {
    return parts.size() > 1 && whole.bases.front().size() > 4 &&
           whole.bases.front().starts_with(parts[0].bases.front()) &&
           std::ranges::count(whole.bases, parts[0].bases.front() + parts[1].bases.front()) > 0;
}

/// The last token of a match at the start of what was said.
std::optional<std::size_t> endOfMatch(std::span<const Piece> said, std::span<const Piece> wanted) {
    for (bool hasBegun = false; !said.empty(); hasBegun = true) {
        const auto [ofSaid, ofWanted] = isSameWord(said[0], wanted[0]) ? std::pair(1U, 1U)
                                        : joins(said[0], wanted)       ? std::pair(1U, 2U)
                                        : joins(wanted[0], said)       ? std::pair(2U, 1U)
                                                                       : std::pair(1U, 0U);
        if (ofWanted == 0 && !(hasBegun && said[0].isAside))
            break;
        if (ofWanted == wanted.size())
            return said[ofSaid - 1].token;
        said = said.subspan(ofSaid);
        wanted = wanted.subspan(ofWanted);
    }
    return std::nullopt;
}

/// People often leave the question mark out.
bool isQuestion(const std::vector<Token>& tokens) {
    constexpr auto verbs =
        std::to_array<std::string_view>({"am", "are", "can", "could", "did", "do", "does", "have", "is", "may", "r",
                                         "should", "was", "were", "will", "would"});
    const auto isSaid = [&tokens](std::size_t place, std::string_view word) {
        return place < tokens.size() && tokens[place].text == word;
    };
    if (std::ranges::count(tokens, "?", &Token::text) > 0)
        return true;
    if (tokens.size() < 2 || isSaid(1, "not") || isSaid(1, "a") || isSaid(tokens.size() - 1, "!"))
        return false;
    return tokens[0].asks || std::ranges::count(verbs, tokens[0].text) > 0;
}

} // namespace

std::vector<PhraseMatch> matchPhrases(const std::vector<Token>& tokens, const std::vector<Phrase>& phrases) {
    if (phrases.empty() || tokens.empty())
        return {};
    const std::vector<Piece> said = piecesOf(tokens);
    std::vector<PhraseMatch> byLength;
    for (const Phrase& phrase : phrases) {
        const std::vector<Piece> wanted = wantedPieces(phrase);
        for (std::size_t at = 0; at < said.size() && !wanted.empty(); ++at)
            if (const std::optional<std::size_t> last = endOfMatch(std::span(said).subspan(at), wanted))
                byLength.push_back({&phrase, said[at].token, *last, wanted.size()});
    }
    std::ranges::stable_sort(byLength, std::greater(), &PhraseMatch::words);

    std::vector<PhraseMatch> matches;
    for (const PhraseMatch& match : byLength) {
        if (std::ranges::none_of(
                matches, [&](const PhraseMatch& kept) { return kept.first <= match.last && match.first <= kept.last; }))
            matches.push_back(match);
    }
    std::ranges::sort(matches, {}, &PhraseMatch::first);
    return matches;
}

std::size_t longestPhraseIn(const std::vector<Token>& tokens, std::string_view phrases) {
    std::vector<Phrase> all;
    std::size_t longest = 0;
    for (std::string& words : objectsIn(phrases))
        if (words != "?")
            all.push_back({.words = std::move(words)});
        else if (isQuestion(tokens))
            longest = 1;
    for (const PhraseMatch& match : matchPhrases(tokens, all))
        longest = std::max(longest, 1 + match.words);
    return longest;
}

} // namespace durative
