#include "core/model/emotion_names.h"

namespace durative {

const std::array<BasicEmotion, 6>& basicEmotions() {
    static const std::array<BasicEmotion, 6> emotions{{
        {{"angry", "anger"}, {"angerrage", "hate", "irritation", "jealousy", "rage", "reproach", "resentment"}},
        {{"disgusted", "disgust"}, {"contempt"}},
        {{"afraid", "fear", "fearful", "scared"}, {"anxiety", "stress", "worried"}},
        {{"happy", "happiness", "joy"},
         {"admiration", "affectionate",  "amused",    "content",   "contentment",  "enjoyment", "excited",
          "gloating",   "gratification", "gratitude", "happy-for", "hope",         "love",      "loving",
          "pleased",    "pleasure",      "pride",     "relief",    "satisfaction", "satisfied"}},
        {{"sad", "sadness", "sorrow"},
         {"being-hurt", "despair", "disappointed", "disappointment", "distress", "fears-confirmed", "guilt", "pity",
          "remorse", "resignation", "shame"}},
        {{"surprised", "surprise"}, {"shock"}},
    }};
    return emotions;
}

} // namespace durative
