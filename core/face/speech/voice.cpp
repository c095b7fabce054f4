#include "core/face/speech/voice.h"

#include "core/base/paths.h"
#include "core/face/pose/phonemes.h"
#include "core/face/speech/fitting.h"
#include "core/face/speech/piper.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// Past this a cache starts again. It is 25 minutes of sound.
constexpr std::size_t mostBytesKept = 64'000'000;

template <class Item>
std::size_t bytesIn(const std::vector<Item>& items) {
    return items.size() * sizeof(Item);
}

std::size_t bytesIn(const Synthesis& synthesis) {
    return bytesIn(synthesis.samples);
}

std::string speechKey(const Line& line) {
    std::string key = fmt::format("{}\n{}\n{}", line.text, line.language, line.rate);
    for (const Word& word : line.words)
        fmt::format_to(std::back_inserter(key), " {} {}", word.start, word.stop);
    return key;
}

/// A file that is recorded again is read again.
std::string recordingKey(const std::string& path) {
    std::error_code absent;
    return fmt::format("{}\n{}", path,
                       std::filesystem::last_write_time(pathFromUtf8(path), absent).time_since_epoch().count());
}

} // namespace

template <class Value, class Make>
std::shared_ptr<const Voice::Outcome<Value>> Voice::remembered(Cache<Value>& cache, const std::string& key, Make make) {
    {
        const std::scoped_lock lock(_mutex);
        if (const auto found = cache.outcomes.find(key); found != cache.outcomes.end())
            return found->second;
    }
    auto made = std::make_shared<Outcome<Value>>();
    try {
        made->value = make();
    } catch (const std::runtime_error& error) {
        made->problem = error.what();
    }
    const std::size_t bytes = bytesIn(made->value) + key.size() + sizeof *made;
    const std::scoped_lock lock(_mutex);
    if ((cache.bytes += bytes) > mostBytesKept)
        cache = {.bytes = bytes};
    return cache.outcomes.emplace(key, std::move(made)).first->second;
}

std::shared_ptr<const Lips> Voice::lipsOf(const Line& line) {
    const auto found = remembered(_lips, speechKey(line), [&] {
        try {
            return line.words.empty() ? Lips() : fittedLips(line, synthesise(_program, line, {}));
        } catch (const std::runtime_error&) { // `problemWith` tells why
            return spelledLips(line);
        }
    });
    return {found, &found->value};
}

std::shared_ptr<const Sound> Voice::soundOf(const Line& line, const Tone& tone) {
    const auto found = sounded(line, tone);
    return {found, &found->value};
}

std::string Voice::problemWith(const Line& line, const Tone& tone) {
    return sounded(line, tone)->problem;
}

std::shared_ptr<const Voice::Outcome<Sound>> Voice::sounded(const Line& line, const Tone& tone) {
    if (!line.recording.empty())
        return remembered(_sounds, recordingKey(line.recording),
                          [&] { return listenTo(_program, pathFromUtf8(line.recording), {}).samples; });
    const std::string key = fmt::format("{}\n{} {} {} {}", speechKey(line), static_cast<int>(tone.look), tone.pitch,
                                        tone.range, piperVoiceFor(line, tone.voice));
    return remembered(_sounds, key, [&] {
        if (line.words.empty() || line.text.empty())
            return Sound();
        const Synthesis synthesis = spoken(line, tone);
        return stretched(synthesis.samples, warpOnto(line, synthesis));
    });
}

Synthesis Voice::spoken(const Line& line, const Tone& tone) {
    constexpr double stepsAnOctave = 220; // few, since the size of the speaker changes with the pitch here
    const std::string voice = piperVoiceFor(line, tone.voice);
    if (voice.empty())
        return synthesise(_program, line, tone);
    const auto piped =
        remembered(_piped, speechKey(line) + voice, [&] { return speakWithPiper(_program, voice, line); });
    if (!piped->problem.empty())
        throw std::runtime_error(piped->problem);
    return repitched(piped->value, std::exp2((tone.pitch - Tone().pitch) / stepsAnOctave));
}

Sound Voice::naturalSoundOf(const Line& line, const Tone& tone) {
    Sound sound = spoken(line, tone).samples;
    for (std::int16_t& sample : sound)
        sample = static_cast<std::int16_t>(sample * tone.loudness);
    return sound;
}

Alignment Voice::align(const Line& line, const std::filesystem::path& file, const Progress& progress) const {
    const Synthesis heard = listenTo(_program, file, line, progress);
    try {
        return alignmentOf(line, heard);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", utf8Of(file), error.what()));
    }
}

} // namespace durative
