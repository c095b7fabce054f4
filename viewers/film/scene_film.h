#pragma once

#include "core/face/acting/acted_scene.h"
#include "viewers/film/video.h"

// How a scene looks, the same in the studio and in a video.

namespace durative {

/// By actor.
using Rigs = std::vector<std::shared_ptr<const Rig>>;

/// Throws `std::runtime_error`, naming the cause, where its avatar cannot be loaded.
std::shared_ptr<const Rig> rigOf(const Actor& actor, const Progress& progress = {});
Rigs rigsOf(const Scene& scene, const Progress& progress = {});

/// Where each actor's picture goes. All have one size.
std::vector<QRect> portraitsIn(const QRect& area, const ActedScene& scene);

std::vector<Shot> shotsOf(const ActedScene& scene, const Rigs& rigs, Micros time, const Filming& filming);

/// `pictures` go by actor.
void paintActors(QPainter& painter, const QRect& area, const ActedScene& scene, const std::vector<QImage>& pictures);
/// Each with its entry of `states`, where there are any.
void paintActorNames(QPainter& painter, const QRect& area, const ActedScene& scene, std::span<const State> states = {});
/// Under each speaker, the line. Where that would hide a small face, it goes under them all, with the speaker's name.
void paintSceneLines(QPainter& painter, const QRect& area, const ActedScene& scene, Micros time);

Footage footageOf(FacePainter& painter, const ActedScene& scene, const Rigs& rigs, const Filming& filming);

} // namespace durative
