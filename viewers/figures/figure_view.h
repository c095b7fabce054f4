#pragma once

#include "viewers/figures/figure_layout.h"
#include <qcustomplot.h>

namespace durative {

/// A figure on the screen. A drag pans it and the wheel zooms; over time it has two cursors to drag.
class FigureView : public QCustomPlot {
    Q_OBJECT
public:
    FigureView();

    /// Keeps the zoom and the cursors where the new figure spans the same as the old.
    void present(Figure figure);
    [[nodiscard]] const Figure& figure() const { return _figure; }
    [[nodiscard]] const FigureScales& scales() const { return _scales; }
    void setLogarithmic(bool x, bool y);
    void showAll();

    /// The earlier first.
    [[nodiscard]] std::pair<double, double> cursors() const { return std::minmax(_cursors[0], _cursors[1]); }
    void setCursors(double one, double other);
    /// Points of the first panel to ring, such as where the playhead is.
    void setMarkers(std::vector<FigurePoint> markers);
    [[nodiscard]] QPointF pixelOf(FigurePoint point) const;

    [[nodiscard]] QSize sizeHint() const override { return {600, 400}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 160}; }

signals:
    void presented();
    void cursorsMoved();
    /// Its place in `HeatMap::cells`.
    void cellClicked(std::size_t cell);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void redraw();
    /// Of the first frame, which there must be.
    [[nodiscard]] QCPAxis* across() const { return axisRect()->axis(QCPAxis::atBottom); }
    [[nodiscard]] QCPAxis* upwards() const { return axisRect()->axis(QCPAxis::atLeft); }
    void showPixels(double left, double right);
    /// One that is out of view waits at the edge.
    [[nodiscard]] double xOfCursor(double time) const;
    [[nodiscard]] std::optional<std::size_t> cursorAt(double x) const;
    [[nodiscard]] std::optional<std::size_t> cellAt(QPointF pixel) const;
    [[nodiscard]] QString readoutAt(QPointF pixel) const;
    void paintCursors(QPainter& painter) const;

    Figure _figure;
    FigureScales _scales;
    std::pair<double, double> _extent;
    std::array<double, 2> _cursors{};
    std::vector<FigurePoint> _markers;
    std::optional<QPointF> _pointer;
    std::optional<std::size_t> _heldCursor;
    QPointF _pressedAt;
};

} // namespace durative
