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
    TimeView& _view;
    Playhead& _playhead;
    std::vector<Micros> _marks;
    bool _resumeAfterScrub = false;
};

/// Zooms about the pointer, or pans for a sideways or Shift wheel.
void steerWithWheel(TimeView& view, const QWheelEvent& event, int laneWidth);

} // namespace durative
