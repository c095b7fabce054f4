#pragma once

#include "core/engine/sim/crossings.h"
#include "core/engine/sim/trace.h"

#include <span>
#include <vector>

namespace durative {

enum class Direction { Down = -1, Up = 1 };

/// A level times this is greater the further it lies in that direction.
constexpr double signOf(Direction direction) {
    return direction == Direction::Up ? 1 : -1;
}

struct Extreme {
    double level = 0;
    /// When it is first reached.
    Micros at = 0;
};

/// Moves `extreme` on where the leg goes further between two of its times. Finds it to a 100,000th of the range.
void pushExtreme(Extreme& extreme, Direction direction, const Leg& leg, Micros first, Micros last);

struct Reach {
    Extreme lowest;
    Extreme highest;

    [[nodiscard]] Extreme furthest(Direction direction) const { return direction == Direction::Up ? highest : lowest; }
};

/// How far each of `dimensions` goes, from the player's time to `end`.
std::vector<Reach> reachOf(Player player, Micros end, std::span<const std::size_t> dimensions,
                           const Progress& progress = {});

} // namespace durative
