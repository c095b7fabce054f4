#include "core/exchange/names.h"

#include "core/model/facs.h"

namespace durative {
namespace {

struct BasicEmotion {
    /// The built-in name, Ekman's noun, then other words for the same.
    std::vector<std::string_view> names;
    /// Narrower emotions, mostly from the W3C's vocabularies.
    std::vector<std::string_view> kinds;
};

const std::vector<BasicEmotion>& basicEmotions() {
    static const std::vector<BasicEmotion> emotions{
        {{"happy", "happiness", "joy"},
         {"admiration", "affectionate",  "amused",    "content",   "contentment",  "enjoyment", "excited",
          "gloating",   "gratification", "gratitude", "happy-for", "hope",         "love",      "loving",
          "pleased",    "pleasure",      "pride",     "relief",    "satisfaction", "satisfied"}},
        {{"angry", "anger"}, {"angerrage", "hate", "irritation", "jealousy", "rage", "reproach", "resentment"}},
        {{"sad", "sadness", "sorrow"},
         {"being-hurt", "despair", "disappointed", "disappointment", "distress", "fears-confirmed", "guilt", "pity",
          "remorse", "resignation", "shame"}},
        {{"afraid", "fear", "fearful", "scared"}, {"anxiety", "stress", "worried"}},
        {{"disgusted", "disgust"}, {"contempt"}},
        {{"surprised", "surprise"}, {"shock"}},
    };
    return emotions;
}

unsigned char folded(unsigned char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

} // namespace

bool AnyCase::operator()(std::string_view left, std::string_view right) const {
    return std::ranges::lexicographical_compare(left, right, {}, folded, folded);
}

bool sameInAnyCase(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, {}, folded, folded);
}

std::vector<std::string_view> impulseNames(const Character* character) {
    return character ? namesOf(character->impulses) : namesOf(builtInExpressions());
}

std::string_view spelledLike(std::string_view name, const std::vector<std::string_view>& choices) {
    auto found = std::ranges::find(choices, name);
    if (found == choices.end())
        found = std::ranges::find_if(choices, [name](std::string_view choice) { return sameInAnyCase(choice, name); });
    return found == choices.end() ? std::string_view() : *found;
}

std::string_view impulseForEmotion(std::string_view emotion, const std::vector<std::string_view>& impulses) {
    if (const std::string_view own = spelledLike(emotion, impulses); !own.empty())
        return own;
    for (const BasicEmotion& basic : basicEmotions()) {
        if (spelledLike(emotion, basic.names).empty() && spelledLike(emotion, basic.kinds).empty())
            continue;
        for (const std::string_view name : basic.names)
            if (const std::string_view impulse = spelledLike(name, impulses); !impulse.empty())
                return impulse;
    }
    return {};
}

std::string_view big6Name(std::string_view builtIn) {
    for (const BasicEmotion& basic : basicEmotions())
        if (basic.names[0] == builtIn)
            return basic.names[1];
    return {};
}

} // namespace durative
