#include "core/face/speech/synthesis.h"

#include "core/base/paths.h"
#include "core/base/uv/child_process.h"
#include "core/model/words.h"

#include <fmt/format.h>

#include <sstream>

namespace durative {
namespace {

/// The pace that word times are fitted to.
constexpr double wordsAMinute = 155;

/// With a space for each sign that has no time in the line, which espeak-ng would read out by name.
std::string heardText(const Line& line, const std::vector<Letter>& letters) {
    std::string text;
    for (const Letter& letter : letters)
        text += isHeard(letter.code) ? line.text.substr(letter.begin, letter.end - letter.begin) : " ";
    return text;
}

std::string voiceLanguage(const Line& line) {
    std::string language = asciiLower(line.language);
    std::ranges::replace(language, '_', '-');
    // The plain Mandarin voice of espeak-ng 1.51 reads its own pinyin as English.
    return language == "cmn" || language == "zh" || language == "zh-cn" ? "cmn-latn-pinyin" : language;
}

void addWordStart(Synthesis& synthesis, const Line& line, Micros at, std::size_t byte) {
    const std::size_t word = std::ranges::upper_bound(line.words, byte, {}, &Word::end) - line.words.begin();
    if (synthesis.words.empty())
        synthesis.words.push_back({at, 0});
    else if (word < line.words.size() && word > synthesis.words.back().word && at > synthesis.words.back().at)
        synthesis.words.push_back({at, word});
}

/// Each phoneme or pause ends the one before.
void addPhoneme(Synthesis& synthesis, Micros at, std::string ipa) {
    if (!synthesis.phonemes.empty())
        synthesis.phonemes.back().stop = at = std::max(at, synthesis.phonemes.back().start);
    synthesis.phonemes.push_back({at, at, std::move(ipa)});
}

} // namespace

Synthesis synthesise(const std::filesystem::path& program, const Line& line, const Tone& tone) {
    const std::vector<Letter> letters = lettersOf(line.text);
    const std::string output = outputOf(program,
                                        {voiceLanguage(line), tone.look == Look::Woman ? "f3" : "",
                                         std::to_string(std::lround(wordsAMinute * line.rate)),
                                         std::to_string(tone.pitch), std::to_string(tone.range)},
                                        heardText(line, letters));

    Synthesis synthesis;
    std::istringstream in(output);
    for (std::string row; std::getline(in, row);) {
        if (row.starts_with("error "))
            throw std::runtime_error(row.substr(row.find(' ') + 1));
        std::istringstream fields(row);
        std::string kind;
        int number = 0;
        fields >> kind >> number;
        if (std::size_t place = 0; kind == "word" && fields >> place && place < letters.size()) {
            addWordStart(synthesis, line, Micros{1000} * number, letters[place].begin);
        } else if (std::string ipa; kind == "phoneme") {
            fields >> ipa;
            addPhoneme(synthesis, Micros{1000} * number, ipa);
        } else if (kind == "samples" && number == sampleRate && !in.eof()) {
            const std::string_view bytes = std::string_view(output).substr(in.tellg());
            synthesis.samples.resize(bytes.size() / 2);
            std::copy_n(bytes.data(), 2 * synthesis.samples.size(), reinterpret_cast<char*>(synthesis.samples.data()));
            break;
        }
    }
    // A name in brackets is a change of language.
    std::erase_if(synthesis.phonemes, [](const Synthesis::Phoneme& phoneme) {
        return phoneme.ipa.empty() || phoneme.ipa.starts_with('(');
    });
    if (synthesis.words.empty() || synthesis.phonemes.empty() || synthesis.samples.empty())
        throw std::runtime_error(fmt::format("{} gave no speech for {}", utf8Of(program), inQuotes(line.text)));
    return synthesis;
}

} // namespace durative
