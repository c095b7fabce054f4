#include "viewers/plots/ruler.h"

#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace durative {

Ruler::Ruler(TimeView& view, Playhead& playhead, QWidget* parent) : QWidget(parent), _view(view), _playhead(playhead) {
    setFixedHeight(20);
    setCursor(Qt::SizeHorCursor);
    setAccessibleName(tr("Time ruler"));
    setToolTip(tr("Drag to scrub. The wheel zooms; F shows everything."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&view, &TimeView::rangeChanged, this, qOverload<>(&QWidget::update));
    connect(&view, &TimeView::hoverChanged, this, qOverload<>(&QWidget::update));
    connect(&playhead, &Playhead::moved, this, qOverload<>(&QWidget::update));
}

void Ruler::setMarks(std::vector<Micros> marks) {
    _marks = std::move(marks);
    update();
}

void Ruler::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    painter.fillRect(0, height() - 1, width(), 1, theme().border);
    painter.setFont(sizedFont(10));
    const auto boxFor = [&](const QString& text, double x) {
        const double wide = painter.fontMetrics().horizontalAdvance(text) + 8;
        return QRectF(std::max(0.0, std::min(x - wide / 2, width() - wide)), 0, wide, 14);
    };
    painter.setPen(theme().dimText);
    for (const double tick : _view.ticks(width())) {
        const double x = _view.xOf(tick, width());
        const QString text = _view.textOf(tick);
        painter.fillRect(qRound(x), height() - 5, 1, 4, theme().border);
        const QRectF box = boxFor(text, x);
        const auto covers = [&](Micros mark) {
            return box.intersects({_view.xOf(toSeconds(mark), width()) + 2, 0, 4, 1});
        };
        if (std::ranges::none_of(_marks, covers))
            painter.drawText(box, Qt::AlignCenter, text);
    }

    painter.setRenderHint(QPainter::Antialiasing);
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
        painter.setBrush(theme().text);
        painter.drawRoundedRect(box, 3, 3);
        painter.setPen(theme().panel);
        painter.drawText(box, Qt::AlignCenter, text);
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

void steerWithWheel(TimeView& view, const QWheelEvent& event, int laneWidth) {
    const QPointF notches = QPointF(event.angleDelta()) / 120;
    if (std::abs(notches.x()) > std::abs(notches.y()) || (event.modifiers() & Qt::ShiftModifier))
        view.pan(-(notches.x() + notches.y()) * view.span() / 10);
    else
        view.zoom(std::pow(0.8, notches.y()), view.timeOf(event.position().x(), laneWidth));
}

} // namespace durative
