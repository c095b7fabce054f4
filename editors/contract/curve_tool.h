#pragma once

#include "editors/contract/point_drag.h"

namespace durative {

/// Makes a lane of curves edit the character: drag a bound, the threshold of a state or a point of a curve, and
/// right-click to expect.
class CurveTool : public QObject {
    Q_OBJECT
public:
    /// It acts only while `isEnabled` says so: an operator's stray drag should change nothing.
    CurveTool(Document& document, Playback& playback, CurveLane* lane, std::function<bool()> isEnabled);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// At most one is there.
    struct Hit {
        NodeId expectation = 0;
        std::optional<ThresholdMarks::Line> threshold;
        std::optional<ContractMarks::Line> line;
        std::optional<CurveLane::Spot> spot;
    };

    [[nodiscard]] bool canEdit() const;
    [[nodiscard]] Hit targetAt(QPointF pixel) const;
    bool press(QPointF pixel);
    void beginBoundDrag(const ContractMarks::Line& line, QPointF pixel);
    /// Drags a line of the lane up and down, and sets an element's field to its level.
    void beginLevelDrag(const QString& undoText, NodeId element, const char* field, const Network::Node& node,
                        Interval allowed, double y, QPointF pixel);

    Document& _document;
    Playback& _playback;
    CurveLane* _lane;
    std::function<bool()> _isEnabled;
    Gesture _gesture;
    PointDrag _pointDrag;
};

} // namespace durative
