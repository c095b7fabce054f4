#pragma once

#include "editors/document/gesture.h"
#include "viewers/plots/impulse_lane.h"

namespace durative {

/// Makes the lane of impulses edit the playing script: add, select, drag and nudge.
class TimelineTool : public QObject {
    Q_OBJECT
public:
    TimelineTool(Document& document, Playback& playback, ImpulseLane* lane);

    /// An operator's stray drag should not change the script.
    void setEnabled(bool enabled);
    /// Asks which impulse, hold or set to add.
    void offerEvent(Micros time, double intensity, QPoint globalPlace);
    void selectAll();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(QPointF pixel, Qt::KeyboardModifiers modifiers);
    void beginMove(QPointF pixel, ImpulseLane::Grip grip, const NodeIds& afterClick);
    void beginBoxSelection(QPointF pixel, const NodeIds& kept);
    void offerEventAt(QPointF pixel);

    Document& _document;
    Playback& _playback;
    ImpulseLane* _lane;
    Gesture _gesture;
    bool _enabled = true;
};

} // namespace durative
