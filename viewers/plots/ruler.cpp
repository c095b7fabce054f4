#include "viewers/plots/ruler.h"

#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace durative {

Ruler::Ruler(TimeView& view, Playhead& playhead, QWidget* parent) : QWidget(parent), _view(view), _playhead(playhead) {
    setFixedHeight(20);
    setCursor(Qt::SizeHorCursor);
    setAccessibleName(tr("Time ruler"));
    const auto explain = [this] {
        setToolTip(
            tr("Drag to scrub. The wheel zooms; F shows everything.") +
            (_view.scale().folding.folds.empty()
                 ? ""
                 : '\n' + tr("Under a zigzag, a stretch without events is folded. The View menu unfolds them.")));
    };
    explain();
    connect(&view, &TimeView::foldingChanged, this, explain);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&view, &TimeView::rangeChanged, this, qOverload<>(&QWidget::update));
    connect(&view, &TimeView::hoverChanged, this, qOverload<>(&QWidget::update));
    connect(&playhead, &Playhead::moved, this, qOverload<>(&QWidget::update));
}

void Ruler::setMarks(std::vector<Micros> marks) {
    _marks = std::move(marks);
    update();
}

QRectF Ruler::boxFor(const QString& text, double x) const {
    const double wide = QFontMetrics(sizedFont(10)).horizontalAdvance(text) + 8;
    return {std::max(0.0, std::min(x - wide / 2, width() - wide)), 0, wide, 14};
}

std::vector<QRectF> Ruler::paintTicks(QPainter& painter) const {
    const bool isFolded = !_view.shownFolds().empty();
    std::vector<QRectF> written;
    painter.setPen(theme().dimText);
    for (const double tick : _view.ticks(width())) {
        const double x = _view.xOf(tick, width());
        const QString text = _view.textOf(tick);
        painter.fillRect(qRound(x), height() - 5, 1, 4, theme().border);
        QRectF box = boxFor(text, x);
        if (isFolded) // clear of the fold before it
            box.moveLeft(std::min(x - 6, width() - box.width()));
        const auto covers = [&](Micros mark) {
            return box.intersects({_view.xOf(toSeconds(mark), width()) + 2, 0, 4, 1});
        };
        if (std::ranges::none_of(_marks, covers) && (written.empty() || !written.back().intersects(box)))
            painter.drawText(written.emplace_back(box), Qt::AlignCenter, text);
    }
    return written;
}

void Ruler::paintFoldMarks(QPainter& painter, const std::vector<QRectF>& taken) const {
    QFont slanted = sizedFont(9);
    slanted.setItalic(true);
    painter.setFont(slanted);
    painter.setPen(theme().dimText);
    for (const Fold& fold : _view.shownFolds()) {
        const QRectF band(QPointF(_view.xOf(fold.from, width()), 0), QPointF(_view.xOf(fold.to, width()), 14));
        const int teeth = 2 * std::max(1, qRound(band.width() / 8));
        QPolygonF zigzag;
        for (int i = 0; i <= teeth; ++i)
            zigzag << QPointF(band.left() + band.width() * i / teeth, height() - (i % 2 == 0 ? 1 : 5));
        painter.drawPolyline(zigzag);
        const QString length = '+' + _view.words().roughly(fold.to - fold.from);
        const double spare = band.width() - painter.fontMetrics().horizontalAdvance(length);
        const QRectF box = band.adjusted(spare / 2, 0, -spare / 2, 0);
        if (spare >= 0 && std::ranges::none_of(taken, [&box](const QRectF& other) { return other.intersects(box); }))
            painter.drawText(band, Qt::AlignCenter, length);
    }
}

void Ruler::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    painter.fillRect(0, height() - 1, width(), 1, theme().border);
    paintFolds(painter, _view, rect());
    painter.setFont(sizedFont(10));
    const std::vector<QRectF> written = paintTicks(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFoldMarks(painter, written);
    painter.setFont(sizedFont(10));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().warning);
    for (const Micros mark : _marks) {
        const double x = _view.xOf(toSeconds(mark), width());
        painter.drawPolygon(
            QPolygonF({{x - 1, 5}, {x + 9, 9}, {x + 1, 13}, {x + 1, 1.0 * height()}, {x - 1, 1.0 * height()}}));
    }
    if (const double now = toSeconds(_playhead.time()); now >= _view.from() && now <= _view.to()) {
        const double x = _view.xOf(now, width());
        painter.setBrush(theme().accent);
        painter.drawPolygon(QPolygonF({{x - 5, height() - 7.0}, {x + 5, height() - 7.0}, {x, height() + 0.5}}));
    }
    if (const auto hover = _view.hover()) {
        const QString text = _view.textOf(*hover);
        const QRectF box = boxFor(text, _view.xOf(*hover, width()));
        painter.fillRect(box.adjusted(-14, 0, 14, 0), theme().panel);
        paintBoxed(painter, box, text, theme().panel, theme().text, 3);
    }
}

void Ruler::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    _resumeAfterScrub = _playhead.isPlaying();
    _playhead.setPlaying(false);
    mouseMoveEvent(event);
}

void Ruler::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::LeftButton)
        _playhead.seek(toMicros(_view.shownTimeOf(event->position().x(), width())));
}

void Ruler::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(_resumeAfterScrub, false))
        _playhead.setPlaying(true);
}

void Ruler::wheelEvent(QWheelEvent* event) {
    steerWithWheel(_view, *event, width());
}

void paintFolds(QPainter& painter, const TimeView& view, const QRect& widget) {
    for (const Fold& fold : view.shownFolds()) {
        const int left = qRound(view.xOf(fold.from, widget.width()));
        painter.fillRect(left, 0, qRound(view.xOf(fold.to, widget.width())) - left, widget.height(),
                         withAlpha(theme().dimText, 0.11));
    }
}

void steerWithWheel(TimeView& view, const QWheelEvent& event, int laneWidth) {
    const QPointF notches = QPointF(event.angleDelta()) / 120;
    if (std::abs(notches.x()) > std::abs(notches.y()) || (event.modifiers() & Qt::ShiftModifier))
        view.pan(-(notches.x() + notches.y()) * view.span() / 10);
    else
        view.zoom(std::pow(0.8, notches.y()), view.timeOf(event.position().x(), laneWidth));
}

} // namespace durative
