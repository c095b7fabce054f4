#pragma once

#include "viewers/face/face_renderer.h"
#include "viewers/playback/performance.h"

#include <QWidget>

namespace durative {

/// The face at the playhead, with the latest event's label as a caption.
class FaceView : public QWidget {
    Q_OBJECT
public:
    explicit FaceView(Performance& performance, QWidget* parent = nullptr);

    /// Why the panel is empty, or nothing.
    [[nodiscard]] const QString& problem() const { return _renderer.problem(); }
    [[nodiscard]] QSize sizeHint() const override { return {400, 400}; }

signals:
    /// A new picture of the face at that moment has been painted.
    void frameShown(const durative::Moment& moment);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void requestFrame();
    void paintCaption(QPainter& painter) const;

    Performance& _performance;
    FaceRenderer _renderer;
    QImage _image;
    std::optional<Moment> _unpainted;
    std::pair<Pose, QSize> _requested;
};

} // namespace durative
