#pragma once

#include <QRectF>
#include <QTransform>

#include <algorithm>

namespace durative {

/// How the network lies in its widget: a point of the graph is drawn at `point * scale + offset`.
struct Viewport {
    static constexpr double leastScale = 0.05;
    static constexpr double mostScale = 3;

    double scale = 1;
    QPointF offset{60, 60};

    [[nodiscard]] QTransform transform() const { return {scale, 0, 0, scale, offset.x(), offset.y()}; }
    [[nodiscard]] QPointF toGraph(QPointF pixel) const { return (pixel - offset) / scale; }
    [[nodiscard]] QPointF toPixel(QPointF point) const { return point * scale + offset; }
    [[nodiscard]] QRectF visible(QSizeF widget) const { return {toGraph({0, 0}), widget / scale}; }

    void zoom(double factor, QPointF aboutPixel) {
        const QPointF fixed = toGraph(aboutPixel);
        scale = std::clamp(scale * factor, leastScale, mostScale);
        offset = aboutPixel - fixed * scale;
    }

    /// A small graph is centred, and not blown up.
    void fit(const QRectF& bounds, QSizeF widget) {
        if (bounds.isEmpty())
            return;
        scale = std::clamp(std::min((widget.width() - 24) / bounds.width(), (widget.height() - 10) / bounds.height()),
                           leastScale, 1.25);
        offset = QPointF(widget.width(), widget.height()) / 2 - bounds.center() * scale;
    }
};

} // namespace durative
