#include "core/face/speech/synthesis.h"

#include "core/base/paths.h"
#include "core/base/uv/child_process.h"
#include "core/model/words.h"

#include <fmt/format.h>

#include <sstream>

namespace durative {
namespace {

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

Synthesis parseReport(const std::string& output, const Line& line) {
    const std::vector<Letter> letters = lettersOf(line.text);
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
    if (synthesis.phonemes.empty())
        synthesis.words.clear();
    return synthesis;
}

} // namespace

std::string heardText(const Line& line) {
    std::string text;
    for (const Letter& letter : lettersOf(line.text))
        text += isHeard(letter.code) ? line.text.substr(letter.begin, letter.end - letter.begin) : " ";
    return text;
}

std::string voiceLanguage(const Line& line) {
    std::string language = asciiLower(line.language);
    std::ranges::replace(language, '_', '-');
    return language;
}

bool isEnglish(const Line& line) {
    return (voiceLanguage(line) + '-').starts_with("en-");
}

Synthesis synthesise(const std::filesystem::path& program, const Line& line, const Tone& tone) {
    Synthesis synthesis = parseReport(
        outputOf(program,
                 {"speak", voiceLanguage(line), std::string(lookNames.at(static_cast<std::size_t>(tone.look))),
                  fmt::to_string(line.rate), std::to_string(tone.pitch), std::to_string(tone.range)},
                 heardText(line)),
        line);
    if (synthesis.words.empty() || synthesis.samples.empty())
        throw std::runtime_error(fmt::format("{} gave no speech for {}", utf8Of(program), inQuotes(line.text)));
    return synthesis;
}

Synthesis listenTo(const std::filesystem::path& program, const std::filesystem::path& file, const Line& line,
                   const Progress& progress) {
    const bool aligns = !line.text.empty() && isEnglish(line);
    Synthesis heard = parseReport(
        outputOf(program, {aligns ? "align" : "read", utf8Of(file)}, aligns ? heardText(line) : "", progress), line);
    if (heard.samples.empty())
        throw std::runtime_error(utf8Of(file) + ": it holds no sound");
    return heard;
}

} // namespace durative
