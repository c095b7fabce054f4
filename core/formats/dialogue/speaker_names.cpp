#include "core/formats/dialogue/speaker_names.h"

#include "core/base/numbers.h"
#include "core/base/text_parts.h"
#include "core/base/utf8.h"
#include "core/formats/tables/table.h"
#include "core/model/words.h"

#include <algorithm>
#include <array>
#include <memory>

#include <utf8proc.h>

namespace durative {
namespace {

bool isCapitalLetter(const Letter& letter) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(letter.code)) == UTF8PROC_CATEGORY_LU;
}

bool isSmallLetter(const Letter& letter) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(letter.code)) == UTF8PROC_CATEGORY_LL;
}

std::string inSmall(const Letter& letter) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(utf8proc_tolower(static_cast<utf8proc_int32_t>(letter.code)), bytes.data());
    return {bytes.begin(), bytes.begin() + size};
}

struct NamePrefix {
    enum class Form { Sure, Titled, Loose };

    std::string name;
    std::string words;
    Form form = Form::Loose;
    std::size_t wordCount = 0;
};

std::optional<NamePrefix> namePrefixOf(std::string_view text) {
    constexpr std::string_view wideColon = "\uFF1A";
    constexpr std::size_t mostWords = 4;
    constexpr std::ptrdiff_t mostLetters = 32;
    const bool isBracketed = text.starts_with('[');
    const std::size_t end = isBracketed ? text.find(']') : std::min(text.find(':'), text.find(wideColon));
    if (end == std::string_view::npos)
        return std::nullopt;
    std::string_view rest = text.substr(end + (text.substr(end).starts_with(wideColon) ? wideColon.size() : 1));
    const bool hasColon = !isBracketed || rest.starts_with(':');
    if (isBracketed && hasColon)
        rest.remove_prefix(1);
    NamePrefix prefix{bareSpeaker(isBracketed ? text.substr(1, end - 1) : text.substr(0, end)),
                      std::string(trimmed(rest))};
    const std::vector<std::string> parts = splitAt(' ', prefix.name);
    prefix.wordCount = parts.size();
    if (prefix.name.empty() || parts.size() > mostWords || letterCount(prefix.name) > mostLetters ||
        prefix.name.find_first_of(",;!?\"()[]") != std::string::npos || startsLikeNumber(prefix.name) ||
        rest.find_first_of("0123456789/") == 0) // "At 10:30", "https://"
        return std::nullopt;
    const std::vector<Letter> letters = lettersOf(prefix.name);
    const bool isInCapitals =
        std::ranges::none_of(letters, isSmallLetter) && std::ranges::any_of(letters, isCapitalLetter);
    const bool isTitled = std::ranges::none_of(
        parts, [](const std::string& part) { return !part.empty() && isSmallLetter(lettersOf(part).front()); });
    if (!hasColon && (isInCapitals || !isTitled || prefix.words.empty())) // a sound: [GUNSHOT], [door slams]
        return std::nullopt;
    prefix.form = isInCapitals || (isBracketed && hasColon) ? NamePrefix::Form::Sure
                  : isTitled                                ? NamePrefix::Form::Titled
                                                            : NamePrefix::Form::Loose;
    return prefix;
}

} // namespace

std::string speakerKey(std::string_view name) {
    const std::string own(name);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(own.c_str())), std::free);
    std::string key = looseName(folded ? reinterpret_cast<const char*>(folded.get()) : own);
    std::erase(key, '.');
    return key.empty() ? own : key;
}

std::string bareSpeaker(std::string_view name) {
    name = trimmed(name);
    if (name.ends_with(':'))
        name = trimmed(name.substr(0, name.size() - 1));
    if (const std::size_t open = name.find_first_of("([");
        open != std::string_view::npos && open > 0 && (name.ends_with(')') || name.ends_with(']')))
        name = name.substr(0, open);
    return singleSpaced(name);
}

std::string withoutShouting(std::string_view name) {
    if (std::ranges::any_of(lettersOf(name), isSmallLetter))
        return std::string(name);
    std::string quiet;
    for (const std::string& word : splitAt(' ', name)) {
        const bool isCode = word.find_first_of("0123456789_") != std::string::npos;
        bool isInside = false;
        for (const Letter& letter : lettersOf(word)) {
            quiet += isInside && !isCode ? inSmall(letter) : word.substr(letter.begin, letter.end - letter.begin);
            isInside = isCapitalLetter(letter);
        }
        quiet += ' ';
    }
    return singleSpaced(quiet);
}

SpeakerPrefixes::SpeakerPrefixes(std::span<DialogueStep* const> lines) {
    constexpr std::size_t linesToAName = 8;
    std::size_t sure = 0;
    std::size_t others = 0;
    for (const DialogueStep* line : lines) {
        const std::optional<NamePrefix> prefix = line->speaker.empty() ? namePrefixOf(line->words) : std::nullopt;
        if (!prefix)
            continue;
        ++_counts[speakerKey(prefix->name)];
        if (prefix->form == NamePrefix::Form::Sure)
            _sure.insert(speakerKey(prefix->name));
        ++(prefix->form == NamePrefix::Form::Sure ? sure : others);
    }
    _isUsual = others >= sure && linesToAName * others >= lines.size();
}

void SpeakerPrefixes::takeFrom(DialogueStep& line) const {
    std::optional<NamePrefix> prefix = namePrefixOf(line.words);
    if (!prefix)
        return;
    const std::string key = speakerKey(prefix->name);
    const auto counted = _counts.find(key);
    const bool recurs = counted != _counts.end() && counted->second > 1;
    const bool isLikeName = prefix->form == NamePrefix::Form::Titled || prefix->wordCount <= 2 || recurs;
    if (line.speaker.empty() ? !_sure.contains(key) && !(_isUsual && isLikeName) : speakerKey(line.speaker) != key)
        return;
    if (line.speaker.empty())
        line.speaker = withoutShouting(prefix->name);
    line.words = std::move(prefix->words);
}

} // namespace durative
