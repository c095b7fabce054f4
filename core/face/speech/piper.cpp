#include "core/face/speech/piper.h"

#include "core/base/paths.h"
#include "core/base/uv/child_process.h"
#include "core/base/uv/folders.h"
#include "core/face/speech/alignment.h"

#include <fmt/format.h>

namespace durative {

std::filesystem::path piperFolder() {
    const char* own = std::getenv("DURATIVE_VOICES");
    return own && *own ? pathFromUtf8(own) : homeFolder() / ".local/share/durative/voices";
}

std::vector<std::string> piperVoices() {
    std::vector<std::string> names;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(piperFolder(), absent))
        if (entry.path().extension() == ".onnx")
            names.push_back(utf8Of(entry.path().stem()));
    std::ranges::sort(names);
    return names;
}

std::string piperVoiceFor(const Line& line, const std::string& wanted) {
    const std::string tag = voiceLanguage(line);
    const std::string language = tag.substr(0, tag.find('-'));
    if (wanted.empty() && language == "en")
        return {};
    std::vector<std::string> names = piperVoices();
    std::erase_if(names, [&language](const std::string& name) { return !name.starts_with(language + '_'); });
    if (std::ranges::count(names, wanted) > 0)
        return wanted;
    return names.empty() || language == "en" ? "" : names.front();
}

std::string absentVoiceWarning(const std::string& wanted) {
    if (wanted.empty() || std::ranges::count(piperVoices(), wanted) > 0)
        return {};
    return fmt::format("the voice {} is not in {}, so the look's own speaks", inQuotes(wanted), utf8Of(piperFolder()));
}

Synthesis speakWithPiper(const std::filesystem::path& program, const std::string& voice, const Line& line) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder.path() / "line.wav";
    try {
        outputOf("piper",
                 {"--model", utf8Of(piperFolder() / pathFromUtf8(voice + ".onnx")), "--output_file", utf8Of(file),
                  "--length_scale", fmt::to_string(1 / line.rate)},
                 heardText(line));
    } catch (const NoSuchProgram&) {
        throw std::runtime_error(
            fmt::format("the voice {} needs the program piper; install it with: pipx install piper-tts", voice));
    }
    if (std::error_code absent; !std::filesystem::exists(file, absent))
        throw std::runtime_error(
            fmt::format("piper gave no speech in the voice {0}; it needs {0}.onnx.json too", voice));
    Synthesis heard = listenTo(program, file, line);
    if (heard.words.empty()) {
        const auto [first, last] = soundingSpan(heard.samples);
        heard.words = {{first, 0}};
        heard.phonemes = {{first, last}};
    }
    return heard;
}

Synthesis repitched(Synthesis synthesis, double factor) {
    const auto shorten = [factor](Micros& time) { time = std::llround(static_cast<double>(time) / factor); };
    for (Synthesis::WordStart& word : synthesis.words)
        shorten(word.at);
    for (Synthesis::Phoneme& phoneme : synthesis.phonemes) {
        shorten(phoneme.start);
        shorten(phoneme.stop);
    }
    const Sound given = std::exchange(synthesis.samples, {});
    for (std::size_t i = 0; static_cast<double>(i) * factor + 1 < static_cast<double>(given.size()); ++i) {
        const double place = static_cast<double>(i) * factor;
        const auto before = static_cast<std::size_t>(place);
        synthesis.samples.push_back(
            static_cast<std::int16_t>(std::lerp(given[before], given[before + 1], place - std::floor(place))));
    }
    return synthesis;
}

} // namespace durative
