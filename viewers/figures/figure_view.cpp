#include "viewers/figures/figure_view.h"
#include "viewers/figures/figure_texts.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"

namespace durative {

FigureView::FigureView() {
    setAccessibleName(tr("Figure"));
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &FigureView::redraw);
    redraw();
}

void FigureView::present(Figure figure) {
    const bool wasOverTime = _figure.overTime;
    _figure = std::move(figure);
    _markers.clear();
    if (const auto extent = extentOf(_figure); std::exchange(_extent, extent) != extent || !wasOverTime) {
        _scales.xRange.reset();
        _cursors = {extent.first, extent.second};
    }
    redraw();
    emit presented();
}

void FigureView::setLogarithmic(bool x, bool y) {
    _scales = {x, y, x == _scales.logX ? _scales.xRange : std::nullopt};
    redraw();
}

void FigureView::showAll() {
    _scales.xRange.reset();
    redraw();
}

void FigureView::setCursors(double one, double other) {
    _cursors = {std::clamp(one, _extent.first, _extent.second), std::clamp(other, _extent.first, _extent.second)};
    update();
    emit cursorsMoved();
}

void FigureView::setMarkers(std::vector<FigurePoint> markers) {
    _markers = std::move(markers);
    update();
}

QPointF FigureView::pixelOf(FigurePoint point) const {
    return {across()->coordToPixel(point.x), upwards()->coordToPixel(point.y)};
}

void FigureView::resizeEvent(QResizeEvent* event) {
    setViewport(rect());
    settleLayout(*this);
    QCustomPlot::resizeEvent(event);
}

void FigureView::paintEvent(QPaintEvent* event) {
    QCustomPlot::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().dimText);
    if (_figure.isEmpty())
        return painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, _figure.note);
    if (_figure.overTime)
        paintCursors(painter);
    painter.setPen(QPen(theme().text, 2));
    painter.setBrush(withAlpha(theme().panel, 0.5));
    for (const FigurePoint& marker : _markers)
        if (std::isfinite(marker.y) && axisRect()->rect().contains(pixelOf(marker).toPoint()))
            painter.drawEllipse(pixelOf(marker), 5, 5);
    if (const QString words = _pointer ? readoutAt(*_pointer) : QString(); !words.isEmpty()) {
        const double half = noteSize(words, width()).width() / 2;
        paintNote(painter,
                  {std::max(half, std::min(_pointer->x(), width() - half)), std::max(12.0, _pointer->y() - 20)}, words,
                  width());
    }
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    _pointer = _pressedAt = event->position();
    _heldCursor = event->button() == Qt::LeftButton ? cursorAt(_pressedAt.x()) : std::nullopt;
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    const double moved = at.x() - std::exchange(_pointer, at).value_or(at).x();
    if (!event->buttons()) {
        setCursor(cursorAt(at.x()) ? Qt::SplitHCursor : cellAt(at) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    } else if (_heldCursor && _figure.overTime) {
        const double step =
            std::pow(10.0, std::floor(std::log10(across()->pixelToCoord(at.x() + 2) - across()->pixelToCoord(at.x()))));
        setCursors(std::round(across()->pixelToCoord(at.x()) / step) * step, _cursors.at(1 - *_heldCursor));
        _heldCursor = 0;
    } else if (!_figure.panels.empty()) {
        showPixels(axisRect()->left() - moved, axisRect()->left() + axisRect()->width() - moved);
    }
    update();
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    _heldCursor.reset();
    if (const auto cell = cellAt(event->position());
        cell && event->button() == Qt::LeftButton && cell == cellAt(_pressedAt))
        emit cellClicked(*cell);
}

void FigureView::mouseDoubleClickEvent(QMouseEvent*) {
    showAll();
}

void FigureView::wheelEvent(QWheelEvent* event) {
    if (_figure.panels.empty())
        return;
    const double factor = std::pow(0.8, event->angleDelta().y() / 120.0);
    const double x = event->position().x();
    showPixels(x + (axisRect()->left() - x) * factor, x + (axisRect()->left() + axisRect()->width() - x) * factor);
}

void FigureView::leaveEvent(QEvent*) {
    _pointer.reset();
    update();
}

void FigureView::redraw() {
    layOutFigure(*this, _figure, _scales, theme());
    settleLayout(*this);
    replot();
}

void FigureView::showPixels(double left, double right) {
    const QCPRange range(across()->pixelToCoord(left), across()->pixelToCoord(right));
    if (!QCPRange::validRange(range) || range.size() < 1e-9 * std::abs(range.center()))
        return;
    _scales.xRange = {range.lower, range.upper};
    for (int row = 0; row < std::ssize(_figure.panels); ++row)
        static_cast<QCPAxisRect*>(plotLayout()->element(row, 0))->axis(QCPAxis::atBottom)->setRange(range);
    replot(rpQueuedReplot);
}

double FigureView::xOfCursor(double time) const {
    return across()->coordToPixel(std::clamp(time, across()->range().lower, across()->range().upper));
}

std::optional<std::size_t> FigureView::cursorAt(double x) const {
    constexpr double reach = 7;
    if (!_figure.overTime || _figure.isEmpty())
        return std::nullopt;
    const auto distance = [&](std::size_t cursor) { return std::abs(xOfCursor(_cursors.at(cursor)) - x); };
    const std::size_t nearest = distance(0) <= distance(1) ? 0 : 1;
    return distance(nearest) <= reach ? std::optional(nearest) : std::nullopt;
}

std::optional<std::size_t> FigureView::cellAt(QPointF pixel) const {
    if (!_figure.map || !axisRect()->rect().contains(pixel.toPoint()))
        return std::nullopt;
    if (const std::vector<double>& columns = _figure.map->columns; _figure.map->isLine()) {
        const auto distance = [&](double x) { return std::abs(across()->coordToPixel(x) - pixel.x()); };
        return std::ranges::min_element(columns, {}, distance) - columns.begin();
    }
    const auto place = [](double coordinate, std::size_t count) {
        return static_cast<std::size_t>(std::clamp(std::round(coordinate), 0.0, static_cast<double>(count - 1)));
    };
    return place(upwards()->pixelToCoord(pixel.y()), _figure.map->rows.size()) * _figure.map->columns.size() +
           place(across()->pixelToCoord(pixel.x()), _figure.map->columns.size());
}

QString FigureView::readoutAt(QPointF pixel) const {
    if (const auto cell = cellAt(pixel); cell && _figure.map) {
        const HeatMap& map = *_figure.map;
        const double value = map.cells[*cell];
        const QString place = figureNumber(map.columns[*cell % map.columns.size()]) +
                              (map.isLine() ? QString() : ", " + figureNumber(map.rows[*cell / map.columns.size()]));
        return place + ": " +
               (std::isnan(value)      ? tr("none")
                : map.states.isEmpty() ? figureNumber(value)
                                       : map.states.value(qRound(value)));
    }
    const QCPAxisRect* frame = _figure.panels.empty() ? nullptr : axisRectAt(pixel);
    if (!frame || !frame->rect().contains(pixel.toPoint()) || frame->plottables().isEmpty())
        return {};
    return figureNumber(across()->pixelToCoord(pixel.x()) / _figure.xUnit) + ", " +
           figureNumber(frame->axis(QCPAxis::atLeft)->pixelToCoord(pixel.y()));
}

void FigureView::paintCursors(QPainter& painter) const {
    const QRectF area =
        axisRect()->rect() | plotLayout()->element(static_cast<int>(_figure.panels.size()) - 1, 0)->rect();
    const double left = xOfCursor(cursors().first);
    const double right = xOfCursor(cursors().second);
    const QColor shade = withAlpha(theme().dimText, 0.12);
    if (cursors().first > _extent.first)
        painter.fillRect(QRectF(area.topLeft(), QPointF(left, area.bottom())), shade);
    if (cursors().second < _extent.second)
        painter.fillRect(QRectF(QPointF(right, area.top()), area.bottomRight()), shade);
    for (const double x : {left, right}) { // faint, with the handle above the plot, so that it hides no point
        painter.setPen(QPen(withAlpha(theme().accent, 0.45), 1));
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawPolygon(QPolygonF{{x - 6, area.top() - 7}, {x + 6, area.top() - 7}, {x, area.top() + 2}});
    }
}

} // namespace durative
