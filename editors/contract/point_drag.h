#pragma once

#include "core/analysis/tune/tune.h"
#include "editors/document/gesture.h"
#include "viewers/plots/curve_lane.h"

namespace durative {

/// Drags a point of a curve up or down, and has the solver make the parameters follow. One undo step.
class PointDrag : public QObject {
    Q_OBJECT
public:
    explicit PointDrag(Document& document);

    /// The handlers for a press on this spot.
    Gesture::Handlers begin(CurveLane& lane, const CurveLane::Spot& spot, QPointF pixel);

private:
    void solve(const Samples& samples, const CurveLane::Spot& spot, double level);
    void show(const Pulled& pulled);
    void commitIfDone();

    Document& _document;

    /// Those that the drag has moved so far.
    std::vector<std::size_t> _parameters;
    bool _released = false;
    LatestJob _job{tr("Following the point")};
};

} // namespace durative
