#include "core/model/words.h"

#include "core/base/utf8.h"

#include <algorithm>
#include <array>

namespace durative {
namespace {

struct Alphabet {
    char32_t first;
    char32_t last;
    /// How long a letter takes; 0 for what is not spoken.
    int milliseconds;
    std::string_view language;
    /// It is written without spaces, so each sign counts as a word.
    bool unspaced = false;
};

/// The first that holds a letter counts. Paces are fitted to espeak-ng at 155 words a minute.
constexpr std::array<Alphabet, 30> alphabets{{
    {'0', '9', 400},
    {'A', 'Z', 60},
    {'a', 'z', 60},
    {'#', '&', 360},
    {'+', '+', 360},
    {'=', '=', 360},
    {'@', '@', 360},
    {0xa3, 0xa3, 360},     // pound
    {0x20ac, 0x20ac, 360}, // euro
    {0, 0xbf, 0},
    {0x300, 0x36f, 0}, // combining accents, so that both ways to write é agree
    {0x370, 0x3ff, 70, "el"},
    {0x400, 0x52f, 70, "ru"},
    {0x590, 0x5ff, 100, "he"},
    {0x600, 0x6ff, 100, "ar"},
    {0x900, 0x97f, 80, "hi"},
    {0xe00, 0xe7f, 80, "th"},
    {0x2000, 0x303f, 0}, // punctuation, symbols and arrows
    {0x3040, 0x30ff, 100, "ja", true},
    {0x3400, 0x9fff, 220, "cmn", true},
    {0xac00, 0xd7af, 200, "ko"},
    {0xe000, 0xf8ff, 0}, // private use
    {0xfe00, 0xfe6f, 0},
    {0xfeff, 0xff0f, 0},
    {0xff1a, 0xff20, 0},
    {0xfff0, 0xffff, 0},
    {0x1f000, 0x1ffff, 0}, // emoji
    {0x20000, 0x3ffff, 220, "cmn", true},
    {0xe0000, 0x10ffff, 0},
    {0, 0x1fffff, 60},
}};

constexpr int wordMilliseconds = 40;
/// A word before a pause is drawn out.
constexpr int closingMilliseconds = 100;

const Alphabet& alphabetOf(char32_t code) {
    return *std::ranges::find_if(alphabets,
                                 [code](const Alphabet& any) { return code >= any.first && code <= any.last; });
}

bool isAmong(char32_t code, std::u32string_view codes) {
    return codes.find(code) != std::u32string_view::npos;
}

int pauseMilliseconds(char32_t code) {
    return isAmong(code, U".!?…。！？؟।") ? 400 : isAmong(code, U",;:–—、，；：،؛") ? 200 : 0;
}

bool isAccent(char32_t code) {
    return code >= 0x300 && code <= 0x36f;
}

bool isSpoken(char32_t code) {
    return alphabetOf(code).milliseconds > 0 && pauseMilliseconds(code) == 0;
}

/// As in "don't", "well-known" and "3.5".
bool joins(char32_t before, char32_t code, char32_t after) {
    const auto isDigit = [](char32_t any) { return any >= '0' && any <= '9'; };
    return isAmong(code, U"'’-\u00ad\u200c\u200d") ? isSpoken(after)
                                                   : isAmong(code, U".,:") && isDigit(before) && isDigit(after);
}

struct PacedWord {
    std::size_t begin = 0;
    std::size_t end = 0;
    int milliseconds = wordMilliseconds;
    int pause = 0;
};

std::vector<PacedWord> pacedWords(std::string_view text) {
    const std::vector<Letter> letters = lettersOf(text);
    std::vector<PacedWord> words;
    bool open = false;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const Letter& letter = letters[i];
        if (isSpoken(letter.code)) {
            const Alphabet& alphabet = alphabetOf(letter.code);
            if (!open || alphabet.unspaced)
                words.push_back({letter.begin});
            words.back().end = letter.end;
            words.back().milliseconds += alphabet.milliseconds;
            open = !alphabet.unspaced;
        } else if (open && isAccent(letter.code)) {
            words.back().end = letter.end;
        } else if (!open || i + 1 == letters.size() || !joins(letters[i - 1].code, letter.code, letters[i + 1].code)) {
            open = false;
            if (!words.empty())
                words.back().pause = std::max(words.back().pause, pauseMilliseconds(letter.code));
        }
    }
    return words;
}

} // namespace

std::vector<Letter> lettersOf(std::string_view text) {
    std::vector<Letter> letters;
    for (std::size_t at = 0; at < text.size(); at = letters.back().end) {
        const Utf8Letter letter = firstLetter(text.substr(at));
        letters.push_back({letter.code, at, at + letter.size});
    }
    return letters;
}

bool isHeard(char32_t code) {
    return isSpoken(code) || isAccent(code) || pauseMilliseconds(code) > 0 || joins(0, code, 'a');
}

std::vector<Word> timedWords(std::string_view text, double rate) {
    const auto timeOf = [rate](int milliseconds) -> Micros {
        return std::llround(milliseconds / (10 * rate)) * 10'000;
    };
    const std::vector<PacedWord> paced = pacedWords(text);
    std::vector<Word> words;
    int start = 0;
    for (const PacedWord& word : paced) {
        const int stop =
            start + word.milliseconds + (word.pause > 0 || &word == &paced.back() ? closingMilliseconds : 0);
        words.push_back({word.begin, word.end, timeOf(start), timeOf(stop)});
        start = stop + word.pause;
    }
    return words;
}

Micros timeOfPlace(const std::vector<Word>& words, std::size_t byte) {
    const auto word = std::ranges::upper_bound(words, byte, {}, &Word::end);
    return word != words.end() ? word->start : words.empty() ? 0 : words.back().stop;
}

std::string_view likelyLanguage(std::string_view text) {
    std::string_view language = "en";
    for (const Letter& letter : lettersOf(text))
        if (const std::string_view own = alphabetOf(letter.code).language; !own.empty() && language != "ja")
            language = own; // Japanese has Chinese signs too
    return language;
}

} // namespace durative
