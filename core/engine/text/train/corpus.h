#pragma once

#include "core/model/lexicon.h"

#include <bitset>
#include <optional>

namespace durative {

/// The six emotions in the order of `TextEmotion`, then neutral.
inline constexpr std::size_t textClasses = textEmotionNames.size() + 1;
inline constexpr std::size_t neutralClass = textClasses - 1;

inline std::size_t classOf(std::optional<TextEmotion> emotion) {
    return emotion ? static_cast<std::size_t>(*emotion) : neutralClass;
}

inline std::string_view nameOfClass(std::size_t index) {
    return index == neutralClass ? "neutral" : textEmotionNames[index];
}

struct LabelledLine {
    std::string text;
    std::bitset<textClasses> labels;
};

/// Rows of a text, a tab, and labels with commas between, which number the seven classes in alphabetical order, as
/// GoEmotions does. Further columns are ignored. Throws `std::runtime_error`.
std::vector<LabelledLine> readCorpus(std::string_view rows);

} // namespace durative
