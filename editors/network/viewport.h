#pragma once

#include <QRectF>
#include <QTransform>

#include <algorithm>

namespace durative {

/// How the network lies in its widget: a point of the graph is drawn at `point * scale + offset`.
struct Viewport {
    static constexpr double leastScale = 0.05;
    static constexpr double readableScale = 0.8;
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

    /// A small graph is centred, and grows only with the widget. One that is too tall for the least scale is shown from
    /// its top.
    void fit(const QRectF& bounds, QSizeF widget, double least) {
        if (bounds.isEmpty())
            return;
        const double across = (widget.width() - 24) / bounds.width();
        const double down = (widget.height() - 10) / bounds.height();
        const double most = std::clamp(std::min(widget.width() / 900, widget.height() / 260), 1.25, 2.0);
        scale = std::clamp(std::min(across, down < least ? 1.0 : down), leastScale, most);
        offset = QPointF(widget.width(), widget.height()) / 2 - bounds.center() * scale;
        offset.setY(std::max(offset.y(), 4 - bounds.top() * scale));
    }
};

} // namespace durative
