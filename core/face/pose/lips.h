#pragma once

#include "core/face/pose/pose.h"

#include <span>

namespace durative {

/// No shape shows for longer than this before its start or after its stop.
inline constexpr Micros lipsReach = 120'000;

/// Adds shapes that share a stretch of time evenly. The shape before gives way, or bridges a gap too short for a pause.
void appendVisemes(Lips& lips, std::span<const Viseme> visemes, Micros start, Micros stop);

/// Neighbours blend, and rounding starts early. But p, b and m always close the lips, for a frame at 30 Hz or more.
VisemeWeights visemesAt(const Lips& lips, Micros time);

/// Scales weights down where they sum to more than 1.
void limitToOne(VisemeWeights& weights);

} // namespace durative
