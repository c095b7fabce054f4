#pragma once

#include "core/face/pose/lips.h"
#include "core/face/speech/stretch.h"
#include "core/face/speech/synthesis.h"

// A line is spoken whole, for its melody, and then each word is moved to the time that the text gives it.

namespace durative {

Warp warpOnto(const Line& line, const Synthesis& synthesis);

Lips fittedLips(const Line& line, const Synthesis& synthesis);

} // namespace durative
