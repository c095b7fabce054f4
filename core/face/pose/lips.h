#pragma once

#include "core/face/pose/pose.h"

#include <span>

namespace durative {

/// In the order of `visemeNames`.
enum class Viseme { Silence, Pp, Ff, Th, Dd, Kk, Ch, Ss, Nn, Rr, Aa, E, Ih, Oh, Ou };

struct TimedViseme {
    Viseme viseme = Viseme::Silence;
    /// From the start of the line.
    Micros start = 0;
    Micros stop = 0;
};

/// The shapes of one line, in time order. They do not overlap, and pauses have none.
using Lips = std::vector<TimedViseme>;

/// No shape shows for longer than this before its start or after its stop.
inline constexpr Micros lipsReach = 120'000;

/// Adds shapes that share a stretch of time evenly. The shape before gives way, or bridges a gap too short for a pause.
void appendVisemes(Lips& lips, std::span<const Viseme> visemes, Micros start, Micros stop);

/// Neighbours blend, and rounding starts early. But p, b and m always close the lips, for a frame at 30 Hz or more.
VisemeWeights visemesAt(const Lips& lips, Micros time);

/// Scales weights down where they sum to more than 1.
void limitToOne(VisemeWeights& weights);

} // namespace durative
