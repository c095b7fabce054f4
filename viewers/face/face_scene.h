#pragma once

#include "core/face/mesh.h"

#include <QImage>
#include <QSize>

#include <memory>

class QOffscreenSurface;

namespace durative {

/// Draws a head with Qt3D, off screen and only when asked. The only code that knows Qt3D, which crashes without
/// OpenGL 3.3: check for that first. Use it on one thread.
class FaceScene {
public:
    FaceScene(Mesh mesh, QOffscreenSurface* surface);
    ~FaceScene();

    /// The head and shoulders on a clear background, `size` pixels large; null where the driver draws nothing.
    QImage render(const Pose& pose, QSize size);

private:
    struct Nodes;

    Mesh _mesh;
    std::unique_ptr<Nodes> _nodes;
};

} // namespace durative
