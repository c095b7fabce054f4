#pragma once

#include "core/engine/text/tokens.h"
#include "core/model/lexicon.h"

namespace durative {

struct PhraseMatch {
    const Phrase* phrase = nullptr;
    /// Its first and last token in the line.
    std::size_t first = 0;
    std::size_t last = 0;
    /// How many the phrase has.
    std::size_t words = 0;
};

/// In the order of the line. Of two that overlap, the one with more words stays, else the one written first.
/// Inflection, contraction and punctuation do not matter, and an intensifier may stand inside a phrase.
std::vector<PhraseMatch> matchPhrases(const std::vector<Token>& tokens, const std::vector<Phrase>& phrases);

/// Of phrases with commas between: 0 where none is in the line, else more for a longer one. "?" is in any
/// question, and counts least.
std::size_t longestPhraseIn(const std::vector<Token>& tokens, std::string_view phrases);

} // namespace durative
