#pragma once

#include "editors/document/gesture.h"
#include "viewers/playback/playback.h"

class QDropEvent;
class QMouseEvent;

namespace durative {

class BlockLane;

/// Makes a lane of blocks edit the playing script: add, select, drag and nudge what they stand for.
class BlockTool : public QObject {
    Q_OBJECT
public:
    enum class Adds { Lines, MindEvents };

    /// It acts only while `isEnabled` says so.
    BlockTool(Document& document, Playback& playback, BlockLane* lane, Adds adds, std::function<bool()> isEnabled);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Micros timeAt(QPointF pixel) const;
    /// A sound file that is dropped on a line becomes its recording, and elsewhere a new line's.
    bool takeSound(QDropEvent& drag);
    void grab(NodeId block, const QMouseEvent& press);
    void offerMenu(QPoint pixel);

    Document& _document;
    Playback& _playback;
    BlockLane* _lane;
    Adds _adds;
    std::function<bool()> _isEnabled;
    Gesture _gesture;
};

} // namespace durative
