#pragma once

#include "core/base/diagnostic.h"
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace durative {

/// What the text model tells apart, besides a neutral line.
enum class TextEmotion { Anger, Disgust, Fear, Joy, Sadness, Surprise };
inline constexpr std::array<std::string_view, 6> textEmotionNames{"anger", "disgust", "fear",
                                                                  "joy",   "sadness", "surprise"};

/// The impulse that lines of one emotion become. Without an impulse, such lines are neutral.
struct Reaction {
    TextEmotion emotion = TextEmotion::Joy;
    std::string impulse;
    double gain = 1;
    Origin origin;
};

/// Words that the author gives a meaning, in place of the model's. Without an impulse, they count for nothing.
struct Phrase {
    std::string words;
    std::string impulse;
    double intensity = 0.7;
    Origin origin;
};

/// A character's `<text>` section. An emotion without a reaction goes to the impulse that is named like it.
struct Lexicon {
    std::vector<Reaction> reactions;
    std::vector<Phrase> phrases;
};

} // namespace durative
