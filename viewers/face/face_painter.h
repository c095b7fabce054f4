#pragma once

#include "viewers/face/shot.h"

#include <QCoreApplication>
#include <QImage>
#include <QThreadPool>

#include <functional>

class QOffscreenSurface;

namespace durative {

class FaceScene;

/// Draws shots while the caller waits: for stills, sheets and video. It needs a display, but no window and no event
/// loop. Construct it on the application's thread; use and destroy it on any.
class FacePainter {
    Q_DECLARE_TR_FUNCTIONS(FacePainter)
public:
    FacePainter();
    ~FacePainter();

    /// Why nothing can be drawn; empty where all is well.
    [[nodiscard]] const QString& problem() const { return _problem; }
    [[nodiscard]] bool isSoftware() const { return _software; }

    /// A picture for each shot, on a clear background. Throws `std::runtime_error`, naming the cause.
    std::vector<QImage> render(const std::vector<Shot>& shots, QSize pixels, Edges edges = Edges::Smooth);

private:
    void runOnOwnThread(const std::function<void()>& work);

    QString _problem;
    bool _software = false;
    std::unique_ptr<QOffscreenSurface> _surface;
    /// Lives on `_thread`.
    std::unique_ptr<FaceScene> _scene;
    QThreadPool _thread;
};

} // namespace durative
