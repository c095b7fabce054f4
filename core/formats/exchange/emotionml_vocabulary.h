#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace durative::emotionml {

inline constexpr std::string_view namespaceUri = "http://www.w3.org/2009/10/emotionml";
inline constexpr std::string_view standardVocabulariesUri = "http://www.w3.org/TR/emotion-voc/xml";
/// Of the elements inside `<info>` that keep what EmotionML has no place for.
inline constexpr std::string_view ownNamespaceUri = "urn:durative:emotionml:1";

/// Each is a tag, a vocabulary's type and, with "-set", the attribute that names a vocabulary.
inline constexpr std::array<std::string_view, 4> descriptorTags{"category", "dimension", "appraisal",
                                                                "action-tendency"};

/// The impulse or dimension that an exported item stands for, and the levels that its 0 and 1 mean.
struct Original {
    std::string name;
    double min = 0;
    double max = 1;
};

struct Vocabulary {
    std::string type;
    std::map<std::string, std::optional<Original>, std::less<>> items;
};

/// One of the W3C's "Vocabularies for EmotionML", or null.
const Vocabulary* standardVocabulary(std::string_view uri);

/// The parts of a list that is separated by white space.
std::vector<std::string_view> listItems(std::string_view list);

} // namespace durative::emotionml
