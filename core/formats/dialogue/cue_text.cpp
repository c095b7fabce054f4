#include "core/formats/dialogue/cue_text.h"

#include "core/base/diagnostic.h"
#include "core/base/durations.h"
#include "core/formats/dialogue/dialogue.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include <utf8proc.h>

namespace durative {
namespace {

/// Of "amp", "#233" or "#xE9".
std::optional<std::string> referredTo(std::string_view name) {
    static const std::map<std::string_view, std::string_view> named{
        {"amp", "&"},   {"lt", "<"},    {"gt", ">"},     {"quot", "\""}, {"apos", "'"},
        {"nbsp", " "},  {"lrm", ""},    {"rlm", ""},     {"ndash", "–"}, {"mdash", "—"},
        {"lsquo", "‘"}, {"rsquo", "’"}, {"hellip", "…"}, {"ldquo", "“"}, {"rdquo", "”"}};
    if (const auto found = named.find(name); found != named.end())
        return std::string(found->second);
    if (!name.starts_with('#'))
        return std::nullopt;
    const bool isHex = name.starts_with("#x") || name.starts_with("#X");
    name.remove_prefix(isHex ? 2 : 1);
    utf8proc_int32_t code = 0;
    if (const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), code, isHex ? 16 : 10);
        error != std::errc() || end != name.data() + name.size() || code <= 0 || !utf8proc_codepoint_valid(code) ||
        utf8proc_category(code) == UTF8PROC_CATEGORY_CN)
        return std::nullopt;
    std::array<utf8proc_uint8_t, 4> bytes{};
    return std::string(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
}

/// What stands between its first letter and the closer; empty where that does not come soon.
std::string_view enclosed(std::string_view text, char closer, std::size_t longest) {
    const std::size_t end = text.substr(0, longest).find(closer, 1);
    return end == std::string_view::npos ? std::string_view() : text.substr(1, end - 1);
}

std::string withReferencesResolved(std::string_view text) {
    constexpr std::size_t longestReference = 12;
    std::string resolved;
    while (!text.empty()) {
        const std::string_view name = text.front() == '&' ? enclosed(text, ';', longestReference) : "";
        const std::optional<std::string> meant = name.empty() ? std::nullopt : referredTo(name);
        resolved += meant ? std::string_view(*meant) : text.substr(0, 1);
        text.remove_prefix(meant ? name.size() + 2 : 1);
    }
    return singleSpaced(resolved);
}

/// The inside of the tag or code that it begins with. SRT does not escape, so "a < b" and "<3" are words.
std::string_view leadingTag(std::string_view text) {
    constexpr std::size_t longestTag = 300;
    if (text.front() == '{') {
        const std::string_view code = enclosed(text, '}', longestTag);
        const bool isStyle = code.size() <= 2 && code.find_first_not_of("/biu") == std::string_view::npos;
        return code.starts_with('\\') || code.find(':') == 1 || isStyle ? code : "";
    }
    const std::string_view tag = text.front() == '<' ? enclosed(text, '>', longestTag) : "";
    const bool isNamed = asciiLower(tag.substr(0, 1)).find_first_of("/abcdefghijklmnopqrstuvwxyz") == 0;
    return isNamed || clockTime(tag) ? tag : "";
}

} // namespace

std::vector<CueRow> rowsOfCue(std::string_view markup) {
    std::vector<CueRow> rows(1);
    bool isReading = false;
    while (!markup.empty()) {
        const std::string_view tag = leadingTag(markup);
        const std::string name = asciiLower(tag.substr(0, tag.find_first_of(". \t\n")));
        const bool isAssBreak = markup.starts_with("\\N");
        if (name == "v") {
            rows.push_back({withReferencesResolved(tag.substr(std::min(tag.find_first_of(" \t\n"), tag.size()))), {}});
        } else if (name == "rt" || name == "/rt" || name == "/ruby") {
            isReading = name == "rt";
        } else if (markup.front() == '\n' || isAssBreak || name == "br" || name == "br/") {
            rows.push_back({rows.back().voice, {}});
        } else if (tag.empty() && !isReading) {
            rows.back().words += markup.front();
        }
        markup.remove_prefix(!tag.empty() ? tag.size() + 2 : isAssBreak ? 2 : 1);
    }
    for (CueRow& row : rows)
        row.words = withReferencesResolved(row.words);
    std::erase_if(rows, [](const CueRow& row) { return row.words.empty(); });
    return rows;
}

std::string withoutSounds(std::string_view words) {
    constexpr std::size_t longestSound = 200;
    constexpr std::string_view note = "♪";
    std::string spoken;
    while (!words.empty()) {
        const bool isFirst = spoken.find_first_not_of(' ') == std::string::npos;
        const std::string_view sound = words.front() == '['   ? enclosed(words, ']', longestSound)
                                       : words.front() == '(' ? enclosed(words, ')', longestSound)
                                                              : "";
        const bool isInCapitals = std::ranges::none_of(sound, [](char one) { return one >= 'a' && one <= 'z'; }) &&
                                  std::ranges::any_of(sound, [](char one) { return one >= 'A' && one <= 'Z'; });
        const std::size_t skipped = words.starts_with(note) || words.starts_with("♫") ? note.size()
                                    : !sound.empty() && (words.front() == '[' || isFirst || isInCapitals)
                                        ? sound.size() + 2
                                        : 0;
        spoken += skipped > 0 ? ' ' : words.front();
        words.remove_prefix(std::max<std::size_t>(skipped, 1));
    }
    return singleSpaced(spoken);
}

} // namespace durative
