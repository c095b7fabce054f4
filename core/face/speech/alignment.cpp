#include "core/face/speech/alignment.h"

#include "core/face/pose/phonemes.h"
#include "core/face/speech/fitting.h"
#include "core/model/line_times.h"
#include "core/model/words.h"

namespace durative {
namespace {

constexpr Micros sliceLength = 50'000;

struct Slice {
    /// As a share of that of the loud parts.
    double loudness = 0;
    /// Half the rate at which it crosses zero, in hertz: low in o and u, and high in a hiss.
    double brightness = 0;
};

std::vector<Slice> slicesOf(const Sound& sound) {
    std::vector<Slice> slices;
    for (Micros at = 0; samplesIn(at + sliceLength) <= std::ssize(sound); at += sliceLength) {
        Slice& slice = slices.emplace_back();
        for (std::int64_t i = samplesIn(at) + 1; i < samplesIn(at + sliceLength); ++i) {
            slice.loudness += static_cast<double>(sound[i]) * sound[i];
            slice.brightness += (sound[i] < 0) != (sound[i - 1] < 0) ? 0.5 / toSeconds(sliceLength) : 0;
        }
        slice.loudness = std::sqrt(slice.loudness / static_cast<double>(samplesIn(sliceLength)));
    }
    constexpr double faintest = 30;
    const double loud = slices.empty() ? 0 : 0.8 * std::ranges::max(slices, {}, &Slice::loudness).loudness;
    if (loud < faintest)
        throw std::runtime_error("the recording is silent");
    for (Slice& slice : slices)
        slice.loudness /= loud;
    return slices;
}

Viseme visemeOf(const Slice& slice) {
    if (slice.loudness < 0.06)
        return Viseme::Silence;
    if (slice.brightness > 2200)
        return Viseme::Ss;
    if (slice.brightness < 380)
        return slice.loudness > 0.5 ? Viseme::Oh : slice.loudness > 0.25 ? Viseme::Ou : Viseme::Pp;
    return slice.loudness > 0.5 ? Viseme::Aa : slice.loudness > 0.25 ? Viseme::E : Viseme::Ih;
}

Lips lipsOfSound(const Sound& sound) {
    Lips lips;
    for (Micros at = 0; const Slice& slice : slicesOf(sound)) {
        const Viseme viseme = visemeOf(slice);
        if (!lips.empty() && lips.back().viseme == viseme && lips.back().stop == at)
            lips.back().stop += sliceLength;
        else if (viseme != Viseme::Silence)
            lips.push_back({viseme, at, at + sliceLength});
        at += sliceLength;
    }
    return lips;
}

} // namespace

std::pair<Micros, Micros> soundingSpan(const Sound& sound) {
    const Lips lips = lipsOfSound(sound);
    return {lips.front().start, lips.back().stop};
}

Alignment alignmentOf(const Line& line, const Synthesis& heard) {
    constexpr Micros dyingAway = 100'000;
    const auto [first, last] = soundingSpan(heard.samples);
    Line plain = line;
    plain.words = timedWords(line.text, 1);
    Alignment found{plain.words, {}, !heard.words.empty() && !plain.words.empty()};
    if (found.foundWords) {
        const Warp warp = warpOnto(plain, heard);
        for (Word& word : found.words) {
            word.start = sourceTime(warp, word.start);
            const Micros next = sourceTime(warp, word.stop);
            const auto later = std::ranges::lower_bound(heard.phonemes, next, {}, &Synthesis::Phoneme::start);
            word.stop = later == heard.phonemes.begin() ? next : std::clamp((later - 1)->stop, word.start, next);
        }
        for (const Synthesis::Phoneme& phoneme : heard.phonemes)
            appendVisemes(found.lips, visemesOfPhoneme(phoneme.ipa), phoneme.start, phoneme.stop);
    } else {
        found = {withTimes(plain.words, std::array{Word{.start = first, .stop = last}}), lipsOfSound(heard.samples)};
    }
    Word& end = found.words.back();
    end.stop =
        std::max(end.start, std::min(end.stop + dyingAway, lengthOf(std::ssize(heard.samples)) / 10'000 * 10'000));
    return found;
}

Alignment retimed(const Line& line, std::vector<Word> words) {
    Warp warp;
    for (std::size_t i = 0; i < words.size(); ++i)
        warp.insert(warp.end(), {{line.words.at(i).start, words[i].start}, {line.words[i].stop, words[i].stop}});
    Lips lips = line.lips;
    for (TimedViseme& shape : lips) {
        shape.start = targetTime(warp, shape.start);
        shape.stop = std::max(shape.start, targetTime(warp, shape.stop - 1) + 1); // one that ends a word stays with it
    }
    return {std::move(words), std::move(lips)};
}

} // namespace durative
