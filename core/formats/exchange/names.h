#pragma once

#include "core/model/character.h"

#include <map>

// Other people's names for emotions, as a character's impulses.

namespace durative {

/// Orders names without regard to the case of ASCII letters.
struct AnyCase {
    using is_transparent = void;
    bool operator()(std::string_view left, std::string_view right) const;
};

bool sameInAnyCase(std::string_view left, std::string_view right);

/// From a file's names to impulses. An empty impulse leaves that name out on purpose.
using NameMap = std::map<std::string, std::string, AnyCase>;

/// The character's impulses or, without a character, the six names of the built-in expressions.
std::vector<std::string_view> impulseNames(const Character* character);

/// The choice that is spelt so, else the first that differs only in case, or in how its words are joined, else empty.
std::string_view spelledLike(std::string_view name, const std::vector<std::string_view>& choices);

/// The impulse that is spelt like an emotion, else the one for its basic emotion ('happy' for 'pride'), else empty.
std::string_view impulseForEmotion(std::string_view emotion, const std::vector<std::string_view>& impulses);

/// Ekman's noun for a built-in name, 'fear' for 'afraid'; empty for any other.
std::string_view big6Name(std::string_view builtIn);

} // namespace durative
