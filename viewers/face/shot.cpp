#include "viewers/face/shot.h"

#include <QtMath>

namespace durative {

QMatrix4x4 orbitView(const Avatar& avatar, const PosedBones& bones, const Camera& camera) {
    const Framing& framing = avatar.framing;
    const glm::vec3 head = avatar.mesh.skeleton.joints[HeadBone].value();
    const glm::vec3 centre = framing.centre + framing.following * (bones.moved(HeadBone, head) - head);
    QMatrix4x4 view;
    view.rotate(static_cast<float>(qRadiansToDegrees(camera.pitch)), 1, 0, 0);
    view.rotate(static_cast<float>(qRadiansToDegrees(-camera.yaw)), 0, 1, 0);
    view.scale(1 / framing.scale);
    view.translate(-centre.x, -centre.y, -centre.z);
    return view;
}

QMatrix4x4 portraitProjection(QSize size, const Framing& framing, const Camera& camera) {
    constexpr float distance = 0.9F;
    constexpr float leastHeight = 0.3F;
    constexpr float lowest = -0.158F;
    constexpr float nearShare = 0.3F;
    const float aspect = static_cast<float>(size.width()) / static_cast<float>(size.height());
    const float height = std::max(leastHeight, framing.leastWidth / aspect);
    const float halfWidth = height * aspect / 2;
    // Zooming in narrows the lens, so the camera never enters the head; zooming out steps back, so a body keeps its
    // shape.
    const auto zoom = static_cast<float>(camera.zoom);
    const float away = distance / std::min(zoom, 1.0F);
    const float atNear = nearShare / zoom;
    QMatrix4x4 projection;
    projection.frustum(-halfWidth * atNear, halfWidth * atNear, lowest * atNear, (lowest + height) * atNear,
                       away * nearShare, away + 4 * distance);
    projection.translate(0, 0, -away);
    return projection;
}

} // namespace durative
