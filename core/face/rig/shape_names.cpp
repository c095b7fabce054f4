#include "core/face/rig/shape_names.h"

#include "core/base/letters.h"

#include <algorithm>
#include <charconv>
#include <map>

namespace durative {
namespace {

/// Runs of letters, in lower case, and runs of digits. Bytes outside ASCII count as letters.
std::vector<std::string> wordsOfName(std::string_view name) {
    enum class Run { Gap, Letters, Digits };
    std::vector<std::string> words;
    Run last = Run::Gap;
    for (const char given : name) {
        const char c = lowerLetter(given);
        const Run run = c >= '0' && c <= '9'                                            ? Run::Digits
                        : (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) > 127 ? Run::Letters
                                                                                        : Run::Gap;
        if (run != Run::Gap && run != last)
            words.emplace_back();
        if (run != Run::Gap)
            words.back() += c;
        last = run;
    }
    return words;
}

Side sideNamed(std::string_view word) {
    return word == "l" || word == "left" ? Side::Left : word == "r" || word == "right" ? Side::Right : Side::Both;
}

/// The key without the name of a deformer (`blendShape1.`), and without the first of `prefixes` that it then has.
std::string bareKey(std::string_view name, std::initializer_list<std::string_view> prefixes) {
    if (const std::size_t dot = name.find_last_of(".:");
        dot != std::string_view::npos && sideNamed(nameKey(name.substr(dot + 1))) == Side::Both)
        name.remove_prefix(dot + 1);
    std::string key = nameKey(name);
    for (const std::string_view prefix : prefixes)
        if (key.starts_with(prefix))
            return key.substr(prefix.size());
    return key;
}

} // namespace

std::string nameKey(std::string_view name) {
    std::vector<std::string> words = wordsOfName(name);
    if (words.size() > 1 && sideNamed(words.back()) != Side::Both)
        words.back() = sideNamed(words.back()) == Side::Left ? "left" : "right";
    std::string key;
    for (const std::string& word : words)
        key += word;
    return key;
}

std::string standardShapeName(const std::string& name) {
    // Its visemes are shouted and its squint shuts the eyes, so those are left out.
    static const std::map<std::string, std::string> whole{
        {"chin", "AU17"}, {"kiss", "AU18"}, {"mouthopen", "AU26"}, {"llbrowup", "AU2_L"}, {"rrbrowup", "AU2_R"}};
    static const std::map<std::string, std::string> sided{
        {"pityful", "AU1"},    {"browdown", "AU4"},  {"eyeopen", "AU5"},  {"lowlid", "AU7"},   {"disgust", "AU9"},
        {"smileopen", "AU12"}, {"mouthsad", "AU15"}, {"lipdown", "AU16"}, {"lipside", "AU20"}, {"eyeclose", "AU43"}};
    if (!name.ends_with("_h"))
        return name;
    std::string key = nameKey(name.substr(name.find('.') + 1));
    key.pop_back();
    if (name.find(".t_") != std::string::npos) // the teeth's part of it
        key.erase(0, 1);
    if (whole.contains(key))
        return whole.at(key);
    const Side side = sideNamed(key.substr(0, 1));
    return side != Side::Both && sided.contains(key.substr(1)) ? sided.at(key.substr(1)) + '_' + key[0] : name;
}

std::optional<UnitPull> facsUnitNamed(std::string_view name) {
    constexpr int blink = 45;
    const std::vector<std::string> words = wordsOfName(name);
    const auto au = std::ranges::find(words, "au");
    if (words.end() - au < 2)
        return std::nullopt;
    int number = 0;
    std::from_chars(au[1].data(), au[1].data() + au[1].size(), number);
    if (number == blink)
        number = 43;
    if (!actionUnitIndex(number))
        return std::nullopt;
    Side side = words.end() - au > 2 ? sideNamed(au[2]) : Side::Both;
    if (side == Side::Both)
        side = sideNamed(words.back());
    return UnitPull{number, isGaze(number) ? Side::Both : side};
}

std::optional<UnitPull> vrmUnitNamed(std::string_view name) {
    static const std::map<std::string, UnitPull> units{{"blink", {43}},
                                                       {"blinkleft", {43, Side::Left}},
                                                       {"blinkright", {43, Side::Right}},
                                                       {"eyesclosed", {43}},
                                                       {"fcleyeclose", {43}},
                                                       {"fcleyecloseleft", {43, Side::Left}},
                                                       {"fcleyecloseright", {43, Side::Right}},
                                                       {"lookleft", {61}},
                                                       {"lookright", {62}},
                                                       {"lookup", {63}},
                                                       {"lookdown", {64}}};
    const auto found = units.find(bareKey(name, {"vrc"}));
    return found == units.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> visemeNamed(std::string_view name) {
    static const std::map<std::string, std::string> respelt{
        {"a", "aa"}, {"ee", "e"}, {"i", "ih"}, {"o", "oh"}, {"u", "ou"}};
    std::string key = bareKey(name, {"viseme", "vrcv", "v", "fclmth", "aavi"});
    key.erase(0, key.find_first_not_of("0123456789")); // AA_VI_10_aa
    if (respelt.contains(key))
        key = respelt.at(key);
    for (std::size_t i = 0; i < visemeNames.size(); ++i)
        if (nameKey(visemeNames[i]) == key)
            return i;
    return std::nullopt;
}

std::string emotionNamed(std::string_view name) {
    static const std::map<std::string, std::string> emotions{
        {"happy", "happy"},         {"joy", "happy"},           {"happiness", "happy"},
        {"angry", "angry"},         {"anger", "angry"},         {"sad", "sad"},
        {"sorrow", "sad"},          {"sadness", "sad"},         {"afraid", "afraid"},
        {"fear", "afraid"},         {"disgusted", "disgusted"}, {"disgust", "disgusted"},
        {"surprised", "surprised"}, {"surprise", "surprised"},  {"relaxed", "relaxed"},
        {"fun", "relaxed"}};
    const auto found = emotions.find(bareKey(name, {"fclall"}));
    return found == emotions.end() ? std::string() : found->second;
}

} // namespace durative
