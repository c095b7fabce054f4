#pragma once

#include "core/face/rig/rig.h"

#include <QMatrix4x4>
#include <QSize>

namespace durative {

/// It orbits the head, and the lights go with it.
struct Camera {
    /// In radians: towards the face's own left, and upwards.
    double yaw = 0;
    double pitch = 0;
    /// How many times larger the head looks. Positive.
    double zoom = 1;

    bool operator==(const Camera&) const = default;
};

/// Software OpenGL takes over twice as long for smooth ones.
enum class Edges { Smooth, Hard };

/// What one picture shows.
struct Shot {
    std::shared_ptr<const Rig> rig;
    Pose pose;
    Camera camera;
    /// Shown in full instead of the pose's expression, unless empty.
    std::string previewedShape;

    bool operator==(const Shot&) const = default;
};

/// Takes the avatar's space to one where the camera looks along -Z at what is framed, which then has the size and the
/// place of the built-in head.
QMatrix4x4 orbitView(const Avatar& avatar, const PosedBones& bones, const Camera& camera);

/// A portrait lens 90 cm away. Unzoomed, it keeps all that is framed in view, and never looks lower.
QMatrix4x4 portraitProjection(QSize size, const Framing& framing, const Camera& camera);

} // namespace durative
