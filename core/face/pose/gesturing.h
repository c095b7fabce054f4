#pragma once

#include "core/face/pose/carriage.h"
#include "core/model/turns.h"

namespace durative {

/// Chooses a character's gestures, and moves its hands.
class Gesturing {
public:
    explicit Gesturing(const Appearance& appearance);

    struct Moment {
        Micros time = 0;
        Emotions feelings{};
        ModeShares modes{};
        std::span<const Turn> turns;
        std::uint32_t seed = 0;
    };

    /// Focus overrides an emotion's gesture, and speech takes the hands that are left.
    [[nodiscard]] std::array<Hand, 2> handsAt(const Moment& moment) const;

private:
    /// By `Occasion`.
    std::array<std::vector<GestureChoice>, occasionNames.size()> _choices;
};

/// Moves the hands a share of the way into a gesture. `beat` is from 0 to 1.
void addGesture(std::array<Hand, 2>& hands, const GestureChoice& choice, double share, double seconds, double beat = 0);

} // namespace durative
