#pragma once

#include "editors/document/gesture.h"
#include "viewers/playback/performance.h"

class QContextMenuEvent;
class QMouseEvent;

namespace durative {

class LineLane;

/// Makes the lane of lines edit the playing script: add, select, drag and nudge lines and poses.
class LineTool : public QObject {
    Q_OBJECT
public:
    /// It acts only while `isEnabled` says so.
    LineTool(Document& document, Performance& performance, LineLane* lane, std::function<bool()> isEnabled);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Micros timeAt(QPointF pixel) const;
    void grab(NodeId block, const QMouseEvent& press);
    void offerMenu(const QContextMenuEvent& request);
    void nudge(double seconds);

    Document& _document;
    Performance& _performance;
    LineLane* _lane;
    std::function<bool()> _isEnabled;
    Gesture _gesture;
};

} // namespace durative
