#pragma once

#include "core/engine/text/tokens.h"
#include "core/model/lexicon.h"

namespace durative {

struct PhraseMatch {
    const Phrase* phrase = nullptr;
    /// Its first and last token in the line.
    std::size_t first = 0;
    std::size_t last = 0;
};

/// In the order of the line. Of two that overlap, the one with more words stays, else the one written first.
/// Commas do not matter, nor does punctuation at either end of a phrase that has more than that.
std::vector<PhraseMatch> matchPhrases(const std::vector<Token>& tokens, const std::vector<Phrase>& phrases);

} // namespace durative
