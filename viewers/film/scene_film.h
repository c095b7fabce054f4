#pragma once

#include "core/face/acting/acted_scene.h"
#include "viewers/film/video.h"

// How a scene looks, the same in the studio and in a video.

namespace durative {

/// By actor.
using Rigs = std::vector<std::shared_ptr<const Rig>>;

/// Throws `std::runtime_error`, naming the cause, where an avatar cannot be loaded.
Rigs rigsOf(const Scene& scene, const Progress& progress = {});

/// Each actor's part of the picture. All have one size.
std::vector<QRect> seatsIn(const QRect& area, const ActedScene& scene);

std::vector<Shot> shotsOf(const ActedScene& scene, const Rigs& rigs, Micros time, const Filming& filming);

/// Each actor's name, and under each speaker the line.
void paintSceneWords(QPainter& painter, const QRect& area, const ActedScene& scene, Micros time);

Footage footageOf(FacePainter& painter, const ActedScene& scene, const Rigs& rigs, const Filming& filming);

} // namespace durative
