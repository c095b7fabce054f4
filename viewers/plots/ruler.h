#pragma once

#include "viewers/playback/playhead.h"
#include "viewers/plots/time_view.h"

#include <QWidget>

namespace durative {

/// The time axis above the lanes. Dragging on it scrubs.
class Ruler : public QWidget {
    Q_OBJECT
public:
    Ruler(TimeView& view, Playhead& playhead, QWidget* parent = nullptr);

    /// Moments to find again, each shown as a flag.
    void setMarks(std::vector<Micros> marks);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// Gives where it wrote.
    std::vector<QRectF> paintTicks(QPainter& painter) const;
    void paintFoldMarks(QPainter& painter, const std::vector<QRectF>& taken) const;
    [[nodiscard]] QRectF boxFor(const QString& text, double x) const;

    TimeView& _view;
    Playhead& _playhead;
    std::vector<Micros> _marks;
    bool _resumeAfterScrub = false;
};

/// Shades the folds across a widget that is as wide as the lanes.
void paintFolds(QPainter& painter, const TimeView& view, const QRect& widget);

/// Zooms about the pointer, or pans for a sideways or Shift wheel.
void steerWithWheel(TimeView& view, const QWheelEvent& event, int laneWidth);

} // namespace durative
