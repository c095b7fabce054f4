#pragma once

#include "core/face/speech/sound.h"

namespace durative {

/// A moment of a sound, and where it is to go.
struct Anchor {
    Micros source = 0;
    Micros target = 0;
};

/// At least one anchor, falling in neither time. Between two, time runs evenly; outside them all, it stands still.
using Warp = std::vector<Anchor>;

Micros targetTime(const Warp& warp, Micros source);
Micros sourceTime(const Warp& warp, Micros target);

/// The sound at the warp's pace and at its own pitch, up to the last anchor.
Sound stretched(const Sound& source, const Warp& warp);

} // namespace durative
