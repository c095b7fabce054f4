#include "core/face/speech/tone.h"

#include <array>

namespace durative {
namespace {

/// What an emotion adds at its maximum.
struct Colouring {
    std::string_view expression;
    double pitch;
    double range;
    double loudness;
};

constexpr std::array<Colouring, 6> colourings{{
    {"happy", 18, 40, 0.1},
    {"angry", -6, 25, 0.3},
    {"sad", -18, -38, -0.3},
    {"afraid", 34, -12, -0.1},
    {"disgusted", -14, -10, 0},
    {"surprised", 26, 45, 0.15},
}};

} // namespace

Tone toneOf(const Character& character, const State& state) {
    Tone tone{.look = character.appearance.likeness.look, .voice = character.appearance.voice};
    double pitch = tone.pitch;
    double range = tone.range;
    for (const Colouring& colouring : colourings) {
        double share = 0;
        for (std::size_t i = 0; i < character.dimensions.size(); ++i)
            if (const Dimension& dimension = character.dimensions[i];
                dimension.expression == colouring.expression && dimension.max > 0)
                share = std::max(share, state.level(i) / dimension.max);
        pitch += share * colouring.pitch;
        range += share * colouring.range;
        tone.loudness += share * colouring.loudness;
    }
    // In steps too small to hear, so that a small edit finds the sound in the cache.
    const auto stepped = [](double value) {
        return 3 * static_cast<int>(std::lround(std::clamp(value, 0.0, 99.0) / 3));
    };
    tone.pitch = stepped(pitch);
    tone.range = stepped(range);
    tone.loudness = std::clamp(tone.loudness, 0.3, 1.0);
    return tone;
}

} // namespace durative
