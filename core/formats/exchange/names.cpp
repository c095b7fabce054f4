#include "core/formats/exchange/names.h"

#include "core/base/letters.h"
#include "core/formats/tables/table.h"
#include "core/model/emotion_names.h"
#include "core/model/facs.h"

namespace durative {
namespace {

unsigned char folded(char letter) {
    return static_cast<unsigned char>(lowerLetter(letter));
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
    if (const std::string loose = found == choices.end() ? looseName(name) : ""; !loose.empty())
        found = std::ranges::find(choices, loose, looseName);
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
