#pragma once

#include "editors/document/gesture.h"

#include <QWidget>

namespace durative {

/// A small graph with handles that edit the document: its axes, and the dragging, zooming and panning.
class CurveCanvas : public QWidget {
    Q_OBJECT
public:
    struct Handle {
        /// The field that it sets.
        std::string_view field;
        QPointF at;
        /// The value of the field for the handle at another point.
        std::function<double(QPointF)> valueAt;
    };

    /// The handles set fields of `element`.
    CurveCanvas(Document& document, NodeId element);

    [[nodiscard]] QPointF toPixel(QPointF point) const;
    /// In pixels.
    [[nodiscard]] QPointF handlePosition(std::string_view field) const;
    void fit();

protected:
    [[nodiscard]] const Character& character() const { return *_document.character(); }
    /// Only its dimensions, with the numbers that its traits leave them.
    [[nodiscard]] const Character& withTraits() const { return _withTraits; }
    /// The attribute of the element.
    [[nodiscard]] std::string stated(std::string_view field) const;
    [[nodiscard]] NodeId element() const { return _element; }
    /// Of the dimension that the element is, or is in.
    [[nodiscard]] QColor color() const;
    /// Its top is the least y.
    [[nodiscard]] QRectF range() const { return _heldRange ? *_heldRange : naturalRange(); }
    /// The function from the left edge to the right, in pixels.
    [[nodiscard]] QPolygonF sampled(const std::function<double(double)>& function) const;
    [[nodiscard]] QRectF plotArea() const;

    [[nodiscard]] virtual QRectF naturalRange() const = 0;
    [[nodiscard]] virtual std::vector<Handle> handles() const { return {}; }
    /// The ticks are at round multiples of this.
    [[nodiscard]] virtual double xUnit() const { return 1; }
    [[nodiscard]] virtual QString xText(double x) const = 0;
    [[nodiscard]] virtual QString caption() const = 0;
    virtual void paintCurves(QPainter& painter) = 0;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] QPointF toPoint(QPointF pixel) const;
    [[nodiscard]] std::optional<Handle> handleAt(QPointF pixel) const;
    void paintAxes(QPainter& painter) const;
    void paintHandles(QPainter& painter) const;

    Document& _document;
    NodeId _element;
    Character _withTraits;
    Gesture _gesture;
    /// Set by zooming or panning, and for the length of a drag, so that the axes keep still.
    std::optional<QRectF> _heldRange;
    std::optional<QPointF> _panFrom;
    std::string_view _activeField;
};

} // namespace durative
