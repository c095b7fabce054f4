#include "core/formats/exchange/emotionml_vocabulary.h"

#include <algorithm>

namespace durative::emotionml {
namespace {

struct StandardList {
    std::string_view id;
    std::string_view type;
    std::string_view items;
};

constexpr std::array<StandardList, 12> standardLists{{
    {"big6", "category", "anger disgust fear happiness sadness surprise"},
    {"everyday-categories", "category",
     "affectionate afraid amused angry bored confident content disappointed excited happy interested loving pleased "
     "relaxed sad satisfied worried"},
    {"occ-categories", "category",
     "admiration anger disappointment distress fear fears-confirmed gloating gratification gratitude happy-for hate "
     "hope joy love pity pride relief remorse reproach resentment satisfaction shame"},
    {"fsre-categories", "category",
     "anger anxiety being-hurt compassion contempt contentment despair disappointment disgust fear guilt happiness "
     "hate interest irritation jealousy joy love pleasure pride sadness shame stress surprise"},
    {"frijda-categories", "category",
     "anger arrogance desire disgust enjoyment fear humility indifference interest resignation shock surprise"},
    {"pad-dimensions", "dimension", "pleasure arousal dominance"},
    {"fsre-dimensions", "dimension", "valence potency arousal unpredictability"},
    {"intensity-dimension", "dimension", "intensity"},
    {"occ-appraisals", "appraisal",
     "desirability praiseworthiness appealingness desirability-for-other deservingness liking likelihood effort "
     "strength-of-identification expectation-of-deviation familiarity"},
    {"scherer-appraisals", "appraisal",
     "suddenness familiarity predictability intrinsic-pleasantness relevance-person relevance-relationship "
     "relevance-social-order outcome-probability consonant-with-expectation goal-conduciveness urgency agent-self "
     "agent-other agent-nature cause-intentional control power adjustment-possible norm-compatibility "
     "self-compatibility"},
    {"ema-appraisals", "appraisal",
     "relevance desirability agency blame likelihood unexpectedness urgency ego-involvement controllability "
     "changeability power adaptability"},
    {"frijda-action-tendencies", "action-tendency",
     "approach avoidance being-with attending rejecting nonattending agonistic interrupting dominating submitting"},
}};

} // namespace

const Vocabulary* standardVocabulary(std::string_view uri) {
    static const auto byId = [] {
        std::map<std::string_view, Vocabulary> vocabularies;
        for (const StandardList& list : standardLists) {
            Vocabulary& vocabulary = vocabularies[list.id];
            vocabulary.type = list.type;
            for (const std::string_view item : listItems(list.items))
                vocabulary.items.emplace(item, std::nullopt);
        }
        return vocabularies;
    }();
    const std::size_t hash = uri.find('#');
    if (hash == std::string_view::npos || uri.substr(0, hash) != standardVocabulariesUri)
        return nullptr;
    const auto found = byId.find(uri.substr(hash + 1));
    return found == byId.end() ? nullptr : &found->second;
}

std::vector<std::string_view> listItems(std::string_view list) {
    constexpr std::string_view space = " \t\r\n";
    std::vector<std::string_view> items;
    for (std::size_t from = list.find_first_not_of(space); from != std::string_view::npos;) {
        const std::size_t to = std::min(list.find_first_of(space, from), list.size());
        items.push_back(list.substr(from, to - from));
        from = list.find_first_not_of(space, to);
    }
    return items;
}

} // namespace durative::emotionml
