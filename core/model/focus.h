#pragma once

#include "core/base/time.h"
#include "core/model/group.h"

#include <array>
#include <string_view>

namespace durative {

/// From the most inward to the most outward.
enum class FocusMode { Body, Transitional, Communicative };
inline constexpr std::array<std::string_view, 3> focusModeNames{"body", "transitional", "communicative"};

/// How a character carries itself in one mode. All are from 0 to 1.
struct Bearing {
    /// Impulses from outside that are weaker than this go unnoticed.
    double ignores = 0;
    /// How strongly signals show.
    double signalling = 1;
    /// How far the gaze turns away, and how far the head sinks.
    double averts = 0;
    double bows = 0;
    Origin origin;
};

/// By `FocusMode`.
inline constexpr std::array<Bearing, 3> defaultBearings{{{0.4, 0.2, 1, 1}, {0.2, 0.6, 0.4, 0.4}, {}}};

/// A character's `<focus>` section. Its outwardness is the sum of its inputs' levels, each times its gain.
struct Focus {
    /// The outwardness at which each of the two outer modes begins.
    double transitional = -0.5;
    double communicative = -0.2;
    /// How far below that it ends.
    double hysteresis = 0.1;
    std::vector<LevelInput> inputs;
    std::array<Bearing, 3> bearings = defaultBearings;
    Origin origin;

    [[nodiscard]] const Bearing& bearingIn(FocusMode mode) const { return bearings[static_cast<std::size_t>(mode)]; }
};

struct FocusChange {
    Micros at = 0;
    FocusMode mode = FocusMode::Communicative;
};

} // namespace durative
