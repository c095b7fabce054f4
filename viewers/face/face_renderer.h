#pragma once

#include "core/face/pose.h"
#include "viewers/playback/latest_job.h"

#include <QImage>

#include <memory>

class QOffscreenSurface;

namespace durative {

class FaceScene;

/// Turns poses into pictures of the built-in head, on a thread of its own, so a slow driver never stalls the window.
class FaceRenderer : public QObject {
    Q_OBJECT
public:
    FaceRenderer();
    ~FaceRenderer() override;

    /// Call before the application is constructed.
    static void prepareOpenGl();

    /// Why nothing can be drawn; empty where all is well.
    [[nodiscard]] const QString& problem() const { return _problem; }
    [[nodiscard]] bool isSoftware() const { return _software; }

    /// Calls `done` later, unless a newer request replaces this one first.
    void request(const Pose& pose, QSize pixels, const std::function<void(const QImage&)>& done);

signals:
    void problemChanged();

private:
    void probe();
    void fail(const QString& problem);

    QString _problem;
    bool _probed = false;
    bool _software = false;
    std::unique_ptr<QOffscreenSurface> _surface;
    /// Lives on the job's thread.
    std::unique_ptr<FaceScene> _scene;
    LatestJob _job;
};

} // namespace durative
