#pragma once

#include "core/base/diagnostic.h"
#include "viewers/playback/playhead.h"
#include "viewers/plots/time_view.h"

#include <qcustomplot.h>

#include <unordered_set>

namespace durative {

/// A plot on the shared time axis: its grid, the playhead, and the gestures that all lanes have.
///
/// Curves are drawn once, whole. What lies after the playhead is veiled as the widget paints, so they seem to grow
/// while a frame costs no replot.
class Lane : public QCustomPlot {
    Q_OBJECT
public:
    Lane(TimeView& view, Playhead& playhead, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override { return {400, 60}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 18}; }
    [[nodiscard]] double xOf(double seconds) const { return _view.xOf(seconds, width()); }
    [[nodiscard]] double timeOf(double x) const { return _view.timeOf(x, width()); }
    [[nodiscard]] double shownTimeOf(double x) const { return _view.shownTimeOf(x, width()); }
    /// Of a level, or of the end of the lane that it passes.
    [[nodiscard]] double yOf(double level) const;
    /// It may lie outside the lane.
    [[nodiscard]] QPointF pixelOf(Micros time, double level) const;
    [[nodiscard]] bool isInView(double x) const {
        return x >= laneMarginLeft - 1 && x <= width() - laneMarginRight + 1;
    }
    /// The time there, rounded to about so many pixels.
    [[nodiscard]] Micros tidyTimeOf(double x, double pixels) const;
    [[nodiscard]] TimeView& view() const { return _view; }
    /// Of lines across a lane, the nearest within a few pixels, or null.
    template <class Line>
    static const Line* lineAt(const std::vector<Line>& lines, QPointF pixel) {
        const auto distance = [pixel](const Line& line) { return std::abs(line.y - pixel.y()); };
        const auto nearest = std::ranges::min_element(lines, {}, distance);
        return nearest != lines.end() && distance(*nearest) <= 4 ? &*nearest : nullptr;
    }
    /// The elements that the lane marks, of those that it has.
    [[nodiscard]] const std::unordered_set<NodeId>& selected() const { return _selected; }
    void setSelected(std::unordered_set<NodeId> elements);
    /// Fades the whole lane.
    void setOutdated(bool outdated);
    /// What a click without a drag does.
    void click(QPointF pixel);

signals:
    void clicked(QPointF pixel);

protected:
    [[nodiscard]] std::optional<QPointF> pointer() const { return _pointer; }

    /// Ticks at both ends, and at zero where that lies between.
    void setLevelRange(double min, double max);
    /// Draws everything again at the next paint.
    void redraw();
    /// Drawn with the curves, under the veil.
    virtual void paintMarks(QPainter& painter) = 0;
    /// Drawn over the veil, every frame.
    virtual void paintReadout(QPainter& painter) = 0;
    /// A line of text in a box beside `anchor`, kept inside the lane.
    void paintTag(QPainter& painter, QPointF anchor, const QString& text) const;
    /// A dot on the curve that is nearest the pointer, with its tag.
    void paintSpot(QPainter& painter, QPointF spot, const QColor& color, const QString& text) const;
    /// Rings the point that is asked about.
    void paintProbe(QPainter& painter, Micros time, double level) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag { None, Click, Zoom, Pan };

    void hoverAt(double x);
    void restyle();
    void paintGrid(QPainter& painter);
    void paintOverlay(QPainter& painter);

    TimeView& _view;
    Playhead& _playhead;
    bool _stale = true;
    bool _outdated = false;
    std::unordered_set<NodeId> _selected;
    std::optional<QPointF> _pointer;
    Drag _drag = Drag::None;
    double _dragX = 0;
};

} // namespace durative
