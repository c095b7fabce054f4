#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace durative {

struct BasicEmotion {
    /// The built-in name, Ekman's noun, then other words for the same.
    std::vector<std::string_view> names;
    /// Narrower emotions, mostly from the W3C's vocabularies.
    std::vector<std::string_view> kinds;
};

/// Ekman's six, in the order of `TextEmotion`.
const std::array<BasicEmotion, 6>& basicEmotions();

} // namespace durative
