#pragma once

#include "viewers/face/face_painter.h"
#include "viewers/playback/latest_job.h"

namespace durative {

/// Turns shots into pictures off the window's thread, so a slow driver never stalls the window.
class FaceRenderer : public QObject {
    Q_OBJECT
public:
    FaceRenderer();

    /// Call before the application is constructed, for a `FacePainter` too.
    static void prepareOpenGl();

    /// Why nothing can be drawn; empty where all is well.
    [[nodiscard]] const QString& problem() const { return _problem; }
    [[nodiscard]] bool isSoftware() const { return _painter && _painter->isSoftware(); }

    /// Calls `done` later with a picture for each shot, unless a newer request replaces this one first.
    void request(std::vector<Shot> shots, QSize pixels, const std::function<void(std::vector<QImage>)>& done,
                 Edges edges = Edges::Smooth);

signals:
    void problemChanged();

private:
    void fail(const QString& problem);

    QString _problem;
    std::unique_ptr<FacePainter> _painter;
    /// Last, so that its work ends before the painter does.
    LatestJob _job;
};

} // namespace durative
