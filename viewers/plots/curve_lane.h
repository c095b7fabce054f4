#pragma once

#include "viewers/plots/lane.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/theme/colors.h"

namespace durative {

/// How a run's curves are drawn beside those of other presets: the chosen one is solid.
QPen runPen(const QColor& color, std::size_t run, std::size_t chosenRun);

/// The levels of some dimensions, with a + at each activation and a read-out of the curve nearest the pointer.
class CurveLane : public Lane {
    Q_OBJECT
public:
    using Lane::Lane;

    void present(LanePlan plan, std::shared_ptr<const Samples> samples, CharacterColors colors);

protected:
    void paintMarks(QPainter& painter) override;
    void paintReadout(QPainter& painter) override;

private:
    QCPGraph* addCurve(const Curve& curve, QPen pen);

    LanePlan _plan;
    std::shared_ptr<const Samples> _samples;
    CharacterColors _colors;
};

} // namespace durative
