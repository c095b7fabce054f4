#pragma once

#include "core/face/pose/lips.h"
#include "core/model/turns.h"

#include <functional>
#include <memory>

namespace durative {

/// Gives a line's lips, as `Voice::lipsOf` does. It is asked for each frame of the line, by whichever thread poses.
using LipsSource = std::function<std::shared_ptr<const Lips>(const Line&)>;

/// The mouth of whoever has these turns. A line that states no lips has the source's, or else follows its spelling.
VisemeWeights mouthAt(std::span<const Turn> turns, const LipsSource& source, Micros time);

} // namespace durative
