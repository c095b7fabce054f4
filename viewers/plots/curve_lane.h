#pragma once

#include "viewers/plots/contract_marks.h"

namespace durative {

/// How a run's curves are drawn beside those of other presets: the chosen one is solid.
QPen runPen(const QColor& color, std::size_t run, std::size_t chosenRun);

/// The levels of some dimensions, with a + at each activation and a read-out of the curve nearest the pointer.
class CurveLane : public Lane {
    Q_OBJECT
public:
    using Lane::Lane;

    void present(LanePlan plan, std::shared_ptr<const Samples> samples, CharacterColors colors);
    /// Rings that point, where it is in this lane.
    void setProbe(std::optional<Probe> probe);

    [[nodiscard]] const LanePlan& plan() const { return _plan; }
    /// Null until it has been presented, which the rest need.
    [[nodiscard]] const std::shared_ptr<const Samples>& samples() const { return _samples; }
    [[nodiscard]] ContractMarks contractMarks() const { return {*this, _plan, *_samples}; }

    struct Spot {
        std::size_t run = 0;
        std::size_t dimension = 0;
        Micros at = 0;
        double level = 0;
        /// In pixels, from where it was asked for.
        double distance = 0;
    };
    /// The point of the nearest curve at that time, rounded to about a pixel.
    [[nodiscard]] std::optional<Spot> spotAt(QPointF pixel) const;
    /// A curve this near the pointer is under it.
    static constexpr double reach = 6;

protected:
    void paintMarks(QPainter& painter) override;
    void paintReadout(QPainter& painter) override;

private:
    QCPGraph* addCurve(const Curve& curve, QPen pen);
    void paintProbe(QPainter& painter) const;

    LanePlan _plan;
    std::shared_ptr<const Samples> _samples;
    CharacterColors _colors;
    std::optional<Probe> _probe;
};

} // namespace durative
