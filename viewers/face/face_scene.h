#pragma once

#include "viewers/face/shot.h"

#include <QImage>

class QOffscreenSurface;

namespace durative {

/// Draws avatars with Qt3D, off screen and only when asked. Qt3D crashes without
/// OpenGL 3.3: check for that first. Use it on one thread.
class FaceScene {
public:
    explicit FaceScene(QOffscreenSurface* surface);
    ~FaceScene();

    /// Each on a clear background, `size` pixels large; null where the driver draws nothing. An avatar stays ready to
    /// draw for as long as anything else holds it.
    std::vector<QImage> render(const std::vector<Shot>& shots, QSize size, Edges edges);

private:
    struct Nodes;

    QImage render(const Shot& shot, QSize size);

    std::unique_ptr<Nodes> _nodes;
};

} // namespace durative
