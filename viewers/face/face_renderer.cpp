#include "viewers/face/face_renderer.h"

#include "core/io/gltf.h"
#include "viewers/face/face_scene.h"

#include <QCoreApplication>
#include <QFile>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace durative {
namespace {

Mesh builtInHead() {
    QFile file(":/head/head.glb");
    file.open(QFile::ReadOnly);
    const QByteArray bytes = file.readAll();
    return readGlb({bytes.data(), static_cast<std::size_t>(bytes.size())});
}

} // namespace

FaceRenderer::FaceRenderer() {
    connect(&_job, &LatestJob::failed, this, &FaceRenderer::fail);
}

FaceRenderer::~FaceRenderer() {
    _job.finishWith([this] {
        _scene.reset();
        if (_surface)
            _surface->moveToThread(thread());
    });
}

void FaceRenderer::prepareOpenGl() {
    qputenv("QT3D_RENDERER", "opengl"); // the RHI renderer of Qt 6.4 leaks
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

void FaceRenderer::request(const Pose& pose, QSize pixels, const std::function<void(const QImage&)>& done) {
    if (!std::exchange(_probed, true))
        probe();
    if (!_problem.isEmpty() || pixels.isEmpty())
        return;
    _job.start(
        [this, pose, pixels](const Progress&) {
            if (!_scene) {
                _surface->moveToThread(QThread::currentThread());
                _scene = std::make_unique<FaceScene>(builtInHead(), _surface.get());
            }
            return _scene->render(pose, pixels);
        },
        [this, done](const QImage& image) {
            if (image.isNull())
                fail(tr("The graphics driver drew nothing."));
            else
                done(image);
        });
}

void FaceRenderer::probe() {
    QOpenGLContext context;
    auto surface = std::make_unique<QOffscreenSurface>();
    if (context.create())
        surface->create();
    if (!context.isValid() || !context.makeCurrent(surface.get()) || context.isOpenGLES() ||
        context.format().version() < qMakePair(3, 3)) {
        fail(tr("This display has no OpenGL 3.3."));
        return;
    }
    const QByteArray driver(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    _software = driver.contains("llvmpipe") || driver.contains("softpipe");
    context.doneCurrent();
    // A surface is made on the window's thread. Without a thread of its own, it can be drawn to the job's.
    _surface = std::move(surface);
    _surface->moveToThread(nullptr);
}

void FaceRenderer::fail(const QString& problem) {
    _problem = problem;
    emit problemChanged();
}

} // namespace durative
