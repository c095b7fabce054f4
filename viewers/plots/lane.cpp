#include "viewers/plots/lane.h"

#include "viewers/plots/ruler.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {
namespace {

class PaintedLayerable : public QCPLayerable {
public:
    PaintedLayerable(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer), _paint(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter*) const override {}
    void draw(QCPPainter* painter) override { _paint(*painter); }

private:
    std::function<void(QPainter&)> _paint;
};

} // namespace

Lane::Lane(TimeView& view, Playhead& playhead, QWidget* parent)
    : QCustomPlot(parent), _view(view), _playhead(playhead) {
    setFocusPolicy(Qt::ClickFocus);
    // QCustomPlot would paint from within a replot, and then ignore the one that `paintEvent` asks for.
    setPlottingHint(QCP::phImmediateRefresh, false);
    setPlottingHint(QCP::phFastPolylines);
    layer("overlay")->setMode(QCPLayer::lmLogical); // unused, and else a second picture to clear and copy
    axisRect()->setAutoMargins(QCP::msNone);
    axisRect()->setMinimumSize(1, 1);
    axisRect()->setMargins({laneMarginLeft, 7, laneMarginRight, 8});
    xAxis->setVisible(false);
    yAxis->setBasePen(Qt::NoPen);
    yAxis->setTickPen(Qt::NoPen);
    yAxis->setSubTicks(false);
    yAxis->setTickLabels(false); // it leaves out those near the edge
    new PaintedLayerable(this, "grid", [this](QPainter& painter) { paintGrid(painter); });
    new PaintedLayerable(this, "legend", [this](QPainter& painter) { paintMarks(painter); });
    restyle();

    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &Lane::restyle);
    connect(&view, &TimeView::rangeChanged, this, [this] {
        if (_pointer) // another time lies under it now
            hoverAt(_pointer->x());
        redraw();
    });
    connect(&view, &TimeView::hoverChanged, this, qOverload<>(&QWidget::update));
    connect(&playhead, &Playhead::settingsChanged, this, qOverload<>(&QWidget::update));
    connect(&playhead, &Playhead::moved, this, qOverload<>(&QWidget::update));
}

void Lane::setLevelRange(double min, double max) {
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const double tick : {min, max, std::clamp(0.0, min, max)})
        ticker->addTick(tick, {});
    yAxis->setTicker(ticker);
    yAxis->setRange(min, max);
}

double Lane::yOf(double level) const {
    return yAxis->coordToPixel(std::clamp(level, yAxis->range().lower, yAxis->range().upper));
}

QPointF Lane::pixelOf(Micros time, double level) const {
    return {xOf(toSeconds(time)), yAxis->coordToPixel(level)};
}

Micros Lane::tidyTimeOf(double x, double pixels) const {
    const double step = _view.scale().stepAt(x, pixels, width());
    return toMicros(std::max(0.0, std::round(timeOf(x) / step) * step));
}

void Lane::setSelected(std::unordered_set<NodeId> elements) {
    _selected = std::move(elements);
    update();
}

void Lane::setOutdated(bool outdated) {
    _outdated = outdated;
    update();
}

void Lane::click(QPointF pixel) {
    emit _view.clickedAt(shownTimeOf(pixel.x()));
    emit clicked(pixel);
}

void Lane::redraw() {
    _stale = true;
    update();
}

void Lane::paintTag(QPainter& painter, QPointF anchor, const QString& text) const {
    const QSizeF box = noteSize(text, width() / 2);
    const double side = anchor.x() + 9 + box.width() > width() ? -1 : 1;
    paintNote(painter,
              {anchor.x() + side * (9 + box.width() / 2), std::max(10.0, std::min(anchor.y() - 11, height() - 10.0))},
              text, width() / 2);
}

void Lane::paintSpot(QPainter& painter, QPointF spot, const QColor& color, const QString& text) const {
    painter.setPen(QPen(theme().panel, 1.5));
    painter.setBrush(color);
    painter.drawEllipse(spot, 4, 4);
    paintTag(painter, spot, text);
}

void Lane::paintProbe(QPainter& painter, Micros time, double level) const {
    painter.setPen(QPen(theme().text, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(pixelOf(time, level), 5, 5);
}

void Lane::paintEvent(QPaintEvent* event) {
    if (bufferDevicePixelRatio() != devicePixelRatio()) { // the window moved to another screen
        setBufferDevicePixelRatio(devicePixelRatio());
        _stale = true;
    }
    if (std::exchange(_stale, false)) {
        xAxis->setRange(_view.scale().from, _view.scale().from + _view.span());
        replot(rpQueuedRefresh);
    }
    QCustomPlot::paintEvent(event);
    QPainter painter(this);
    paintOverlay(painter);
}

void Lane::resizeEvent(QResizeEvent*) {
    setViewport(rect());
    redraw();
}

void Lane::mousePressEvent(QMouseEvent* event) {
    _drag = startsPan(*event) ? Drag::Pan : event->button() == Qt::LeftButton ? Drag::Click : Drag::None;
    _dragX = event->position().x();
}

void Lane::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void Lane::mouseMoveEvent(QMouseEvent* event) {
    constexpr double leastZoomPixels = 8;
    const double x = event->position().x();
    _pointer = event->position();
    if (!event->buttons())
        _drag = Drag::None;
    if (_drag == Drag::Click && std::abs(x - _dragX) >= leastZoomPixels)
        _drag = Drag::Zoom;
    if (_drag == Drag::Pan)
        _view.pan((std::exchange(_dragX, x) - x) * _view.span() / std::max(1, axisRect()->width()));
    hoverAt(x);
    update();
}

void Lane::mouseReleaseEvent(QMouseEvent* event) {
    const double from = shownTimeOf(_dragX);
    const double to = shownTimeOf(event->position().x());
    if (_drag == Drag::Click)
        click({_dragX, event->position().y()});
    else if (_drag == Drag::Zoom && from != to)
        _view.show(std::min(from, to), std::max(from, to));
    _drag = Drag::None;
    update();
}

void Lane::wheelEvent(QWheelEvent* event) {
    steerWithWheel(_view, *event, width());
}

void Lane::leaveEvent(QEvent*) {
    _pointer.reset();
    _view.setHover(std::nullopt);
}

void Lane::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape || _drag == Drag::None) {
        event->ignore();
        return;
    }
    _drag = Drag::None;
    update();
}

void Lane::hoverAt(double x) {
    const bool isCoarse = _view.words().isLong() && _view.scale().paceAt(x, width()) > 0.1;
    _view.setHover(isCoarse ? std::clamp(toSeconds(tidyTimeOf(x, 2)), _view.from(), _view.to()) : shownTimeOf(x));
}

void Lane::restyle() {
    setBackground(theme().panel);
    yAxis->grid()->setPen(QPen(theme().grid));
    yAxis->grid()->setZeroLinePen(QPen(theme().border));
    redraw();
}

void Lane::paintGrid(QPainter& painter) {
    paintFolds(painter, _view, rect());
    painter.setFont(sizedFont(10));
    painter.setPen(theme().dimText);
    for (const double level : yAxis->tickVector()) {
        const double y = yAxis->coordToPixel(level);
        const bool isEnd = level == yAxis->range().lower || level == yAxis->range().upper;
        if ((isEnd && axisRect()->height() >= 11) || std::min(y - axisRect()->top(), axisRect()->bottom() - y) >= 11)
            painter.drawText(QRectF(0, y - 7, laneMarginLeft - 7, 14), Qt::AlignRight | Qt::AlignVCenter,
                             axisText(level));
    }
    for (const double tick : _view.ticks(width()))
        painter.fillRect(qRound(xOf(tick)), axisRect()->top(), 1, axisRect()->height(), theme().grid);
}

void Lane::paintOverlay(QPainter& painter) {
    const double now = xOf(toSeconds(_playhead.time()));
    const double veil = _outdated ? 0.65 : _playhead.isPlaying() ? 0.5 : 0.2;
    const double veilFrom = std::clamp<double>(_outdated ? 0 : now, laneMarginLeft - 4, width());
    painter.fillRect(QRectF(veilFrom, 0, width() - veilFrom, height()), withAlpha(theme().panel, veil));
    if (_drag == Drag::Zoom && _pointer)
        painter.fillRect(QRectF(_dragX, 0, _pointer->x() - _dragX, height()).normalized(),
                         withAlpha(theme().accent, 0.18));
    if (const auto hover = _view.hover())
        painter.fillRect(QRectF(xOf(*hover), 0, 1, height()), withAlpha(theme().dimText, 0.6));
    painter.setRenderHint(QPainter::Antialiasing);
    if (isInView(now))
        painter.fillRect(QRectF(now - 0.75, 0, 1.5, height()), theme().accent);
    paintReadout(painter);
}

} // namespace durative
