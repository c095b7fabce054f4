#pragma once

#include <QPen>
#include <QPolygonF>

#include <optional>

class QMouseEvent;
class QPainter;

// Small things that every canvas draws or does the same way.

namespace durative {

/// About the origin: a triangle that points up for a positive valence and down for a negative one, else a square.
QPolygonF valenceShape(int valence);

/// One line in the painter's font, which ends in "…" where the box is too narrow.
void paintElided(QPainter& painter, const QRectF& box, const QString& text, int alignment = Qt::AlignVCenter);
/// In the middle of a rounded box.
void paintBoxed(QPainter& painter, const QRectF& box, const QString& text, const QColor& color, const QColor& fill,
                double radius, const QPen& outline = Qt::NoPen);

/// A line of text in a dark box, cut to `widest` pixels.
void paintNote(QPainter& painter, QPointF centre, const QString& text, int widest);
/// The size of that box.
QSizeF noteSize(const QString& text, int widest);

/// What an empty list or canvas says in its middle.
void paintEmptyNote(QPainter& painter, const QRect& area, const QString& note);

/// Nothing for an empty box.
void paintSelectionBox(QPainter& painter, const QRectF& box);

/// The middle button, or the left with Alt.
bool startsPan(const QMouseEvent& press);

/// A unit step on the screen for an arrow key.
std::optional<QPointF> arrowDirection(int key);

} // namespace durative
