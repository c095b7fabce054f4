#pragma once

#include <string>
#include <string_view>
#include <vector>

// The weights are trained on these tokens, so a change here needs a new training.

namespace durative {

enum class TokenKind {
    Word,
    /// An emoji, or an emoticon as the emoji that it draws.
    Picture,
    /// A run of punctuation, as one of `? ! . ,`.
    Mark
};

struct Token {
    TokenKind kind = TokenKind::Word;
    /// Case-folded UTF-8, without apostrophes, and with no letter more than twice in a row.
    std::string text;
    /// Its first byte in the line, and the one after its last.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// As in "nooo".
    bool drawnOut = false;
    /// In capitals, or drawn out.
    bool loud = false;
    int exclamations = 0;

    // What the words around it do to it; see `parsedLine`.
    bool negated = false;
    /// Above 1 where it is stressed, below where it is softened.
    double degree = 1;
    /// It stands before a "but".
    bool conceded = false;
    /// It only makes a question of its sentence.
    bool asks = false;
    /// The model does not see it.
    bool silent = false;
};

/// Bytes that are not UTF-8 part words, as spaces do.
std::vector<Token> tokensOf(std::string_view line);

/// Without doubled letters, so that "loove" and "love" are the same.
std::string skeletonOf(std::string word);

} // namespace durative
