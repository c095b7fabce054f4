#include "viewers/face/face_renderer.h"

#include <QSurfaceFormat>

namespace durative {

FaceRenderer::FaceRenderer() {
    connect(&_job, &LatestJob::failed, this, &FaceRenderer::fail);
}

void FaceRenderer::prepareOpenGl() {
    qputenv("QT3D_RENDERER", "opengl"); // the RHI renderer of Qt 6.4 leaks
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

void FaceRenderer::request(std::vector<Shot> shots, QSize pixels, const std::function<void(std::vector<QImage>)>& done,
                           Edges edges) {
    if (!_painter) {
        _painter = std::make_unique<FacePainter>();
        if (!_painter->problem().isEmpty())
            fail(_painter->problem());
    }
    if (_problem.isEmpty() && !pixels.isEmpty())
        _job.start([this, shots = std::move(shots), pixels,
                    edges](const Progress&) { return _painter->render(shots, pixels, edges); },
                   done);
}

void FaceRenderer::fail(const QString& problem) {
    _problem = problem;
    emit problemChanged();
}

} // namespace durative
