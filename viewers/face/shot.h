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

/// What one picture shows.
struct Shot {

    std::shared_ptr<const Rig> rig;
    Pose pose;
    Camera camera;
    /// Shown in full instead of the pose's expression, unless empty.
    std::string previewedShape;

    bool operator==(const Shot&) const = default;
};

QMatrix4x4 headTurn(const Pose& pose);

/// Takes the avatar's space to one where the camera looks along -Z at a head of the built-in size and place.
QMatrix4x4 orbitView(const Framing& framing, const Camera& camera);

/// A portrait lens 90 cm away. Unzoomed, it keeps the whole head in view, and never looks below the shoulders.
QMatrix4x4 portraitProjection(QSize size, const Camera& camera);

} // namespace durative
