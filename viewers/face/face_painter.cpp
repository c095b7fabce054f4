#include "viewers/face/face_painter.h"

#include "viewers/face/face_scene.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include <future>

namespace durative {

FacePainter::FacePainter() {
    _thread.setMaxThreadCount(1);
    _thread.setExpiryTimeout(-1); // always the same thread, which OpenGL needs
    QOpenGLContext context;
    auto surface = std::make_unique<QOffscreenSurface>();
    if (context.create())
        surface->create();
    if (!context.isValid() || !context.makeCurrent(surface.get()) || context.isOpenGLES() ||
        context.format().version() < qMakePair(3, 3)) {
        _problem = tr("This display has no OpenGL 3.3.");
        return;
    }
    const QByteArray driver(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    _software = driver.contains("llvmpipe") || driver.contains("softpipe");
    context.doneCurrent();
    // A surface is made on the application's thread. Without a thread of its own, it can be drawn to the painter's.
    _surface = std::move(surface);
    _surface->moveToThread(nullptr);
}

FacePainter::~FacePainter() {
    if (!_surface)
        return;
    runOnOwnThread([this] {
        _scene.reset();
        _surface->moveToThread(QThread::currentThread());
        _surface->moveToThread(qApp->thread());
    });
    if (QThread::currentThread() != qApp->thread())
        _surface.release()->deleteLater();
}

std::vector<QImage> FacePainter::render(const std::vector<Shot>& shots, QSize pixels, Edges edges) {
    constexpr int mostSide = 8192;
    if (!_problem.isEmpty())
        throw std::runtime_error(_problem.toStdString());
    if (pixels.isEmpty() || pixels.width() > mostSide || pixels.height() > mostSide)
        throw std::runtime_error(tr("A picture must be from 1 to %1 pixels across.").arg(mostSide).toStdString());
    std::vector<QImage> images;
    bool first = false;
    runOnOwnThread([&] {
        first = !_scene;
        if (first) {
            _surface->moveToThread(QThread::currentThread());
            _scene = std::make_unique<FaceScene>(_surface.get());
        }
        images = _scene->render(shots, pixels, edges);
    });
    // Qt3D asks the application's thread for a surface to clean up with, and a command has no event loop to answer.
    if (first && QThread::currentThread() == qApp->thread())
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    if (std::ranges::any_of(images, &QImage::isNull))
        throw std::runtime_error(tr("The graphics driver drew nothing.").toStdString());
    return images;
}

void FacePainter::runOnOwnThread(const std::function<void()>& work) {
    const auto task = std::make_shared<std::packaged_task<void()>>(work);
    std::future<void> finished = task->get_future();
    _thread.start([task] { (*task)(); });
    finished.get();
}

} // namespace durative
