#pragma once

#include "viewers/film/camera_work.h"

namespace durative {

/// At most twelve times, in order: when the face has answered each event, signal and pose, or else evenly spaced.
std::vector<Micros> tellingMoments(const ActedRun& act);

/// A row for each act, and a column for each of the first one's telling moments. `filming.size` is that of one face.
QImage scriptSheet(const FilmedFace& filmedFace, std::span<const ActedRun> acts, const Filming& filming,
                   const Progress& progress);

/// A column for each of the character's expressions: at full and half strength, speaking, and blinking.
QImage expressionSheet(const FilmedFace& filmedFace, const Character& character, const Filming& filming,
                       const Progress& progress);

} // namespace durative
