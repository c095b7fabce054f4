#include "core/face/speech/stretch.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>

// Overlap and add by waveform similarity (WSOLA): each grain is taken from near where the warp points, at the place
// that best continues the grain before.

namespace durative {
namespace {

/// In samples. The reach covers half a period of the deepest voice either way.
constexpr std::int64_t grainHop = 256;
constexpr std::int64_t grainReach = 160;

Micros warped(const Warp& warp, Micros time, Micros Anchor::*from, Micros Anchor::*to) {
    const auto after = std::ranges::upper_bound(warp, time, {}, from);
    if (after == warp.begin() || after == warp.end())
        return (after == warp.begin() ? warp.front() : warp.back()).*to;
    const Anchor& one = *(after - 1);
    const Anchor& other = *after;
    return one.*to + (time - one.*from) * (other.*to - one.*to) / (other.*from - one.*from);
}

/// The grain near `wanted` that differs least from the one at `natural`. All must lie inside `sound`.
std::int64_t bestGrain(const std::vector<float>& sound, std::int64_t natural, std::int64_t wanted) {
    if (std::abs(natural - wanted) <= grainReach)
        return natural;
    std::int64_t best = wanted;
    float least = std::numeric_limits<float>::max();
    for (std::int64_t start = wanted - grainReach; start <= wanted + grainReach; ++start) {
        float difference = 0;
        for (std::int64_t i = 0; i < grainHop; i += 2)
            difference += std::abs(sound[start + i] - sound[natural + i]);
        if (difference < least) {
            least = difference;
            best = start;
        }
    }
    return best;
}

} // namespace

Micros targetTime(const Warp& warp, Micros source) {
    return warped(warp, source, &Anchor::source, &Anchor::target);
}

Micros sourceTime(const Warp& warp, Micros target) {
    return warped(warp, target, &Anchor::target, &Anchor::source);
}

Sound stretched(const Sound& source, const Warp& warp) {
    constexpr std::int64_t margin = 2 * grainHop + grainReach;
    std::vector<float> padded(source.size() + 2 * margin);
    std::ranges::copy(source, padded.begin() + margin);
    std::array<float, grainHop> fadeIn{};
    for (std::size_t i = 0; i < fadeIn.size(); ++i)
        fadeIn[i] = static_cast<float>(1 - std::cos(std::numbers::pi * static_cast<double>(i) / grainHop)) / 2;

    Sound result(samplesIn(warp.back().target));
    std::int64_t natural = 0;
    for (std::int64_t done = 0; done < std::ssize(result); done += grainHop) {
        const Micros from = sourceTime(warp, lengthOf(done));
        const std::int64_t wanted = margin + std::clamp<std::int64_t>(samplesIn(from), 0, std::ssize(source));
        if (lengthOf(done + grainHop) <= warp.front().target) // silence, until the first word
            continue;
        const std::int64_t grain = natural == 0 ? wanted : bestGrain(padded, natural, wanted);
        for (std::int64_t i = 0; i < std::min(grainHop, std::ssize(result) - done); ++i)
            result[done + i] = static_cast<std::int16_t>(std::lerp(padded[natural + i], padded[grain + i], fadeIn[i]));
        natural = grain + grainHop;
    }
    return result;
}

} // namespace durative
