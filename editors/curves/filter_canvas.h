#pragma once

#include "core/engine/sim/filter_hits.h"
#include "editors/curves/curve_canvas.h"
#include "viewers/playback/playback.h"

namespace durative {

/// A filter's sigmoid over the intensity: at rest, with handles; as the influences shift it at the playhead; the band
/// that they can sweep; the threshold; and a dot for each impulse of the script.
class FilterCanvas : public CurveCanvas {
    Q_OBJECT
public:
    FilterCanvas(Document& document, Playback& playback, NodeId filter);

    [[nodiscard]] const std::vector<FilterHit>& hits() const { return _hits; }
    /// Nothing where the filter is not in the run.
    [[nodiscard]] std::optional<Sigmoid> sigmoidAtPlayhead() const;

protected:
    [[nodiscard]] QRectF naturalRange() const override;
    [[nodiscard]] std::vector<Handle> handles() const override;
    [[nodiscard]] QString xText(double x) const override;
    [[nodiscard]] QString caption() const override;
    void paintCurves(QPainter& painter) override;

private:
    void findHits();
    /// What the filter must give for an impulse to fire the dimension from rest.
    [[nodiscard]] std::optional<double> firingValue() const;
    void paintHits(QPainter& painter, const QColor& color) const;

    Playback& _playback;
    std::vector<FilterHit> _hits;
    LatestJob _finder{tr("Finding the impulses")};
};

} // namespace durative
