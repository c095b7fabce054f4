#pragma once

#include "viewers/plots/contract_marks.h"
#include "viewers/plots/threshold_marks.h"

namespace durative {

/// How a run's curves are drawn beside those of other presets: the chosen one is solid.
QPen runPen(const QColor& color, std::size_t run, std::size_t chosenRun);

/// The levels of some dimensions or groups, with a + at each activation and a read-out of the curve nearest the
/// pointer. A curve towards a person bears that name, and the selected states show their thresholds.
class CurveLane : public Lane {
    Q_OBJECT
public:
    using Lane::Lane;

    /// Where `stressed` names someone, the curves towards others stand back.
    void present(LanePlan plan, std::shared_ptr<const Samples> samples, CharacterColors colors, std::string stressed);
    /// Rings that point, where it is in this lane.
    void setProbe(std::optional<Probe> probe);

    [[nodiscard]] const LanePlan& plan() const { return _plan; }
    /// Null until it has been presented, which the rest need.
    [[nodiscard]] const std::shared_ptr<const Samples>& samples() const { return _samples; }
    [[nodiscard]] ContractMarks contractMarks() const { return {*this, _plan, *_samples}; }
    [[nodiscard]] ThresholdMarks thresholdMarks() const { return {*this, _plan, *_samples, selected()}; }

    struct Spot {
        std::size_t run = 0;
        /// As the samples number it.
        LevelId subject = 0;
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
    [[nodiscard]] bool standsBack(std::string_view person) const;
    [[nodiscard]] QColor colorOf(LevelId level) const;
    void addCurvesOf(std::size_t run);
    /// Adds their places to `taken`, which the names keep clear of.
    void paintActivations(QPainter& painter, std::size_t run, std::vector<QRectF>& taken) const;
    void paintNames(QPainter& painter, std::vector<QRectF> taken) const;

    LanePlan _plan;
    std::shared_ptr<const Samples> _samples;
    /// Those of the plan that are shown.
    std::vector<LevelId> _levels;
    CharacterColors _colors;
    std::string _stressed;
    std::optional<Probe> _probe;
};

} // namespace durative
