#include "core/engine/text/tokens.h"

#include "core/base/utf8.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace durative {
namespace {

struct Glyph {
    utf8proc_int32_t code = ' ';
    std::size_t length = 1;
};

Glyph glyphAt(std::string_view line, std::size_t at) {
    const Utf8Letter letter = firstLetter(line.substr(std::min(at, line.size())));
    return letter.isSound ? Glyph{static_cast<utf8proc_int32_t>(letter.code), letter.size} : Glyph{};
}

bool isOneOf(Glyph glyph, std::u32string_view codes) {
    return codes.find(static_cast<char32_t>(glyph.code)) != std::u32string_view::npos;
}

bool isLetterOrDigit(Glyph glyph) {
    const utf8proc_category_t category = utf8proc_category(glyph.code);
    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) || category == UTF8PROC_CATEGORY_ND;
}

bool isCombining(Glyph glyph) {
    const utf8proc_category_t category = utf8proc_category(glyph.code);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

/// Chinese and Japanese have no spaces, so each sign is a word.
bool standsAlone(Glyph glyph) {
    return utf8proc_category(glyph.code) == UTF8PROC_CATEGORY_LO && utf8proc_charwidth(glyph.code) == 2;
}

void appendFolded(Glyph glyph, std::string& text) {
    constexpr auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE);
    constexpr utf8proc_ssize_t longestDecomposition = 18;
    std::array<utf8proc_int32_t, longestDecomposition> codes{};
    const utf8proc_ssize_t count =
        utf8proc_decompose_char(glyph.code, codes.data(), longestDecomposition, options, nullptr);
    for (utf8proc_ssize_t i = 0; i < std::min(count, longestDecomposition); ++i) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(codes[i], bytes.data()));
    }
}

Token wordAt(std::string_view line, std::size_t at) {
    Token word{.begin = at, .end = at};
    int capitals = 0;
    int smallLetters = 0;
    int repeats = 0;
    utf8proc_int32_t before = 0;
    for (bool more = true; more;) {
        const Glyph glyph = glyphAt(line, word.end);
        const utf8proc_category_t category = utf8proc_category(glyph.code);
        capitals += category == UTF8PROC_CATEGORY_LU ? 1 : 0;
        smallLetters += category == UTF8PROC_CATEGORY_LL ? 1 : 0;
        const utf8proc_int32_t letter = utf8proc_tolower(glyph.code);
        repeats = letter == before && category != UTF8PROC_CATEGORY_ND ? repeats + 1 : 0;
        before = letter;
        if (repeats < 2)
            appendFolded(glyph, word.text);
        else
            word.drawnOut = true;
        word.end += glyph.length;

        Glyph next = glyphAt(line, word.end);
        if (isOneOf(next, U"'’‘`´\u00ad")) {
            const Glyph after = glyphAt(line, word.end + next.length);
            if (isLetterOrDigit(after) && !standsAlone(after) && !standsAlone(glyph)) {
                word.end += next.length;
                next = after;
            }
        }
        more = isCombining(next) || (isLetterOrDigit(next) && !standsAlone(next) && !standsAlone(glyph));
    }
    word.loud = word.drawnOut || (capitals >= 2 && smallLetters == 0);
    return word;
}

struct Emoticon {
    std::string_view drawing;
    std::string_view emoji;
};

constexpr auto emoticons = std::to_array<Emoticon>({
    {":)", "🙂"}, {":-)", "🙂"}, {"=)", "🙂"}, {"(:", "🙂"},  {":]", "🙂"}, {":3", "🙂"}, {"^^", "😊"},
    {"^_^", "😊"},   {":D", "😃"},     {":-D", "😃"},   {"=D", "😃"},     {";)", "😉"},    {";-)", "😉"},   {":P", "😛"},
    {":p", "😛"},    {":-P", "😛"},    {":(", "🙁"}, {":-(", "🙁"}, {"=(", "🙁"}, {":[", "🙁"}, {":'(", "😢"},
    {":’(", "😢"},   {";(", "😢"},     {"T_T", "😢"},   {">:(", "😠"},    {">:-(", "😠"},  {":@", "😠"},    {":O", "😮"},
    {":-O", "😮"},   {":o", "😮"},     {":-o", "😮"},   {"o_O", "😮"},    {"O_o", "😮"},   {"O_O", "😮"},   {":/", "😕"},
    {":-/", "😕"},   {"-_-", "😑"},    {"<3", "❤"},    {"</3", "💔"},
});

/// "http://" and ":30" hold none.
const Emoticon* emoticonAt(std::string_view line, std::size_t at) {
    const std::string_view rest = line.substr(at);
    for (const Emoticon& emoticon : emoticons) {
        if (rest.front() != emoticon.drawing.front() || !rest.starts_with(emoticon.drawing))
            continue;
        const Glyph next = glyphAt(rest, emoticon.drawing.size());
        if (!isLetterOrDigit(next) && next.code != '/')
            return &emoticon;
    }
    return nullptr;
}

constexpr std::u32string_view punctuation = U"?？!！.。…,，;:–—";

Token markAt(std::string_view line, std::size_t at) {
    Token mark{.kind = TokenKind::Mark, .begin = at, .end = at};
    bool asks = false;
    bool stops = false;
    for (Glyph glyph = glyphAt(line, at); isOneOf(glyph, punctuation) && !emoticonAt(line, mark.end);
         glyph = glyphAt(line, mark.end)) {
        asks = asks || isOneOf(glyph, U"?？");
        stops = stops || isOneOf(glyph, U".。…");
        mark.exclamations += isOneOf(glyph, U"!！") ? 1 : 0;
        mark.end += glyph.length;
    }
    mark.text = asks ? '?' : mark.exclamations > 0 ? '!' : stops ? '.' : ',';
    return mark;
}

} // namespace

std::vector<Token> tokensOf(std::string_view line) {
    std::vector<Token> tokens;
    for (std::size_t at = 0; at < line.size();) {
        const Glyph glyph = glyphAt(line, at);
        if (const Emoticon* emoticon = emoticonAt(line, at))
            tokens.push_back({TokenKind::Picture, std::string(emoticon->emoji), at, at + emoticon->drawing.size()});
        else if (isLetterOrDigit(glyph))
            tokens.push_back(wordAt(line, at));
        else if (isOneOf(glyph, punctuation))
            tokens.push_back(markAt(line, at));
        else if (utf8proc_category(glyph.code) == UTF8PROC_CATEGORY_SO)
            tokens.push_back({TokenKind::Picture, std::string(line.substr(at, glyph.length)), at, at + glyph.length});
        at = std::max(at + glyph.length, tokens.empty() ? 0 : tokens.back().end);
    }
    return tokens;
}

std::string skeletonOf(std::string word) {
    word.erase(std::unique(word.begin(), word.end()), word.end());
    return word;
}

} // namespace durative
