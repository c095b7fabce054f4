#include "viewers/theme/drawing.h"

#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace durative {
namespace {

constexpr int notePadding = 14;

QString fittedNote(const QString& text, int widest) {
    return QFontMetrics(sizedFont(11)).elidedText(text.left(300).simplified(), Qt::ElideRight, widest - notePadding);
}

} // namespace

QPolygonF valenceShape(int valence) {
    if (valence == 0)
        return QPolygonF({{-3.5, -3.5}, {3.5, -3.5}, {3.5, 3.5}, {-3.5, 3.5}});
    const double up = valence;
    return QPolygonF({{0, -5 * up}, {5, 3.5 * up}, {-5, 3.5 * up}});
}

void paintElided(QPainter& painter, const QRectF& box, const QString& text, int alignment) {
    painter.drawText(box, alignment, painter.fontMetrics().elidedText(text, Qt::ElideRight, qCeil(box.width())));
}

void paintBoxed(QPainter& painter, const QRectF& box, const QString& text, const QColor& color, const QColor& fill,
                double radius, const QPen& outline) {
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter, text);
}

QSizeF noteSize(const QString& text, int widest) {
    return QSize(QFontMetrics(sizedFont(11)).horizontalAdvance(fittedNote(text, widest)) + notePadding, 19);
}

void paintNote(QPainter& painter, QPointF centre, const QString& text, int widest) {
    QRectF box({}, noteSize(text, widest));
    box.moveCenter(centre);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(sizedFont(11));
    paintBoxed(painter, box, fittedNote(text, widest), theme().panel, theme().text, 4);
}

void paintEmptyNote(QPainter& painter, const QRect& area, const QString& note) {
    painter.setPen(theme().dimText);
    painter.drawText(area.adjusted(14, 0, -14, 0), Qt::AlignCenter | Qt::TextWordWrap, note);
}

void paintSelectionBox(QPainter& painter, const QRectF& box) {
    if (box.isEmpty())
        return;
    painter.setPen(theme().accent);
    painter.setBrush(withAlpha(theme().accent, 0.12));
    painter.drawRect(box);
}

bool startsPan(const QMouseEvent& press) {
    return press.button() == Qt::MiddleButton ||
           (press.button() == Qt::LeftButton && (press.modifiers() & Qt::AltModifier));
}

std::optional<QPointF> arrowDirection(int key) {
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        return QPointF(key == Qt::Key_Left ? -1 : 1, 0);
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return QPointF(0, key == Qt::Key_Up ? -1 : 1);
    return std::nullopt;
}

} // namespace durative
