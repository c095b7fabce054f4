#pragma once

#include "editors/curves/curve_canvas.h"

namespace durative {

/// One stimulus of a dimension over time, with handles for its onset, its sustain and its half-life.
class EnvelopeCanvas : public CurveCanvas {
    Q_OBJECT
public:
    EnvelopeCanvas(Document& document, NodeId dimension);

protected:
    /// As it is written, or as the traits leave it.
    [[nodiscard]] Envelope envelopeIn(const Character& version) const;
    /// The seconds in the unit of the axis, and its symbol.
    [[nodiscard]] std::pair<double, QString> timeUnit() const;
    /// The level that stimuli of this peak at these times add up to, as the model has it, in pixels.
    [[nodiscard]] QPolygonF levelLine(const Envelope& envelope, double peak, const std::vector<double>& times) const;

    [[nodiscard]] QRectF naturalRange() const override;
    [[nodiscard]] std::vector<Handle> handles() const override;
    [[nodiscard]] double xUnit() const override { return timeUnit().first; }
    [[nodiscard]] QString xText(double x) const override;
    [[nodiscard]] QString caption() const override;
    void paintCurves(QPainter& painter) override;
    void paintFilled(QPainter& painter, QPolygonF line) const;
};

/// How three like stimuli add up: the paper's figure 3.
class RepeatCanvas : public EnvelopeCanvas {
    Q_OBJECT
public:
    RepeatCanvas(Document& document, NodeId dimension);

protected:
    [[nodiscard]] std::vector<Handle> handles() const override { return {}; }
    [[nodiscard]] QString caption() const override;
    void paintCurves(QPainter& painter) override;

private:
    /// Seconds between the stimuli.
    [[nodiscard]] double gap() const;
};

} // namespace durative
