#include "core/engine/text/train/seeds.h"

#include "core/base/text_parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace durative {
namespace {

void addSeedLine(Seeds& seeds, std::string text, std::size_t index) {
    seeds.lines.push_back({std::move(text), std::bitset<textClasses>().set(index)});
}

/// Each word stands alone and in one of a few frames, which every class shares, so that the frames mean nothing.
void addSeedWord(Seeds& seeds, const std::string& word, std::size_t index) {
    constexpr auto frames = std::to_array<std::string_view>({"you are ", "i am ", "that is ", "there is a ", "my "});
    constexpr auto denials =
        std::to_array<std::string_view>({"not ", "i am not ", "you are not ", "i dont ", "its not "});
    const std::vector<Token> tokens = tokensOf(word);
    if (tokens.size() != 1)
        throw std::runtime_error(fmt::format("the seed {} is not one word", inQuotes(word)));
    const std::size_t turn = seeds.lines.size() / 3;
    addSeedLine(seeds, word, index);
    addSeedLine(seeds, std::string(frames[turn % frames.size()]) + word, index);
    if (index == neutralClass)
        return;
    seeds.families[briefWordKey(tokens[0].text, false)] = index;
    if (tokens[0].kind != TokenKind::Word) {
        // A picture is not negated, and leaves less doubt than a word.
        constexpr int repeats = 4;
        for (int i = 0; i < repeats; ++i)
            addSeedLine(seeds, word, index);
        return;
    }
    addSeedLine(seeds, std::string(denials[turn % denials.size()]) + word,
                index == classOf(TextEmotion::Joy) ? classOf(TextEmotion::Sadness) : neutralClass);
    seeds.families[briefWordKey(tokens[0].text, true)] = textEmotionNames.size() + index;
}

} // namespace

Seeds readSeeds(std::string_view rows) {
    Seeds seeds;
    for (const std::string_view row : piecesBetween("\r\n", rows)) {
        if (row.starts_with('#'))
            continue;
        const std::size_t colon = row.find(':');
        const std::vector<std::string_view> head = piecesBetween(" ", row.substr(0, colon));
        std::size_t index = 0;
        while (index < textClasses && (head.size() != 2 || head[0] != nameOfClass(index)))
            ++index;
        if (colon == std::string_view::npos || index == textClasses || (head[1] != "words" && head[1] != "lines"))
            throw std::runtime_error(
                fmt::format("expected a start such as 'joy words:' or 'fear lines:', but found {}", inQuotes(row)));
        const bool holdsWords = head[1] == "words";
        for (const std::string_view entry : piecesBetween(holdsWords ? " " : ",", row.substr(colon + 1))) {
            if (holdsWords)
                addSeedWord(seeds, std::string(entry), index);
            else
                addSeedLine(seeds, std::string(entry), index);
        }
    }
    return seeds;
}

} // namespace durative
