#pragma once

#include "core/model/character.h"
#include "core/model/lexicon.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace durative {

class TextWeights;

/// How much of a line is read. Whatever follows counts for nothing.
inline constexpr std::size_t appraisedBytes = 1000;

struct CountedWords {
    /// Their first byte in the line, and the one after their last.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Positive for the answer, negative against it: log odds for the model's words, intensity for an author's phrase.
    double weight = 0;

    bool operator==(const CountedWords&) const = default;
};

struct Appraisal {
    /// Absent for a neutral line, and for an author's phrase whose impulse no emotion leads to.
    std::optional<TextEmotion> emotion;
    /// Empty for a neutral line, and where the character has no impulse for the emotion.
    std::string impulse;
    /// 0 to 1, and 0 for a neutral line.
    double intensity = 0;
    /// In the order of the line, without overlaps. Empty for a neutral line.
    std::vector<CountedWords> words;
    /// The author's phrases decided, and the model was not asked.
    bool byPhrase = false;

    bool operator==(const Appraisal&) const = default;
};

/// What a line of English makes a character feel. Takes any bytes as UTF-8, and may be called from any thread.
Appraisal appraise(std::string_view line, const Lexicon& lexicon, std::span<const Impulse> impulses);

/// With other weights than the built-in ones.
Appraisal appraise(std::string_view line, const Lexicon& lexicon, std::span<const Impulse> impulses,
                   const TextWeights& weights);

/// The impulse that lines of this emotion become, or empty. It is a view of a name in `impulses`.
std::string_view impulseFor(TextEmotion emotion, const Lexicon& lexicon, std::span<const Impulse> impulses);

} // namespace durative
