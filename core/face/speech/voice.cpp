#include "core/face/speech/voice.h"

#include "core/face/pose/phonemes.h"
#include "core/face/speech/fitting.h"

namespace durative {
namespace {

/// Past these a cache starts again. The samples take 64 MB, and last 25 minutes.
constexpr std::size_t mostLinesKept = 10'000;
constexpr std::size_t mostSamplesKept = 32'000'000;

} // namespace

std::shared_ptr<const Lips> Voice::lipsOf(const Line& line) {
    const std::shared_ptr<const Mouthed> found = mouthed(line);
    return {found, &found->lips};
}

std::string Voice::problemWith(const Line& line) {
    return mouthed(line)->problem;
}

std::shared_ptr<const Voice::Mouthed> Voice::mouthed(const Line& line) {
    LineKey key{line.text, line.language, line.rate};
    {
        const std::scoped_lock lock(_mutex);
        if (const auto found = _mouthed.find(key); found != _mouthed.end())
            return found->second;
    }
    auto made = std::make_shared<Mouthed>();
    try {
        if (!line.words.empty())
            made->lips = fittedLips(line, synthesise(_program, line, {}));
    } catch (const std::runtime_error& error) {
        *made = {spelledLips(line), error.what()};
    }
    const std::scoped_lock lock(_mutex);
    if (_mouthed.size() >= mostLinesKept)
        _mouthed.clear();
    return _mouthed.emplace(std::move(key), std::move(made)).first->second;
}

std::shared_ptr<const Sound> Voice::soundOf(const Line& line, const Tone& tone) {
    SoundKey key{{line.text, line.language, line.rate}, tone.look, tone.pitch, tone.range};
    {
        const std::scoped_lock lock(_mutex);
        if (const auto found = _sounds.find(key); found != _sounds.end())
            return found->second;
    }
    auto made = std::make_shared<Sound>();
    try {
        if (!line.words.empty()) {
            const Synthesis synthesis = synthesise(_program, line, tone);
            *made = stretched(synthesis.samples, warpOnto(line, synthesis));
        }
    } catch (const std::runtime_error& error) {
        const std::scoped_lock lock(_mutex);
        _mouthed[std::get<LineKey>(key)] = std::make_shared<Mouthed>(Mouthed{spelledLips(line), error.what()});
        return made;
    }
    const std::scoped_lock lock(_mutex);
    if ((_samplesKept += made->size()) > mostSamplesKept) {
        _sounds.clear();
        _samplesKept = made->size();
    }
    return _sounds.emplace(std::move(key), std::move(made)).first->second;
}

} // namespace durative
