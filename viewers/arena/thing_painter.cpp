#include "viewers/arena/thing_painter.h"

#include "viewers/theme/colors.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <numbers>

namespace durative {
namespace {

// All of these draw within a circle of radius 1, and a creature looks along +x.

constexpr QRgb ink = 0x1b2029;

QPointF onCircle(double turns, double radius) {
    return QPointF(std::cos(turns * 2 * std::numbers::pi), std::sin(turns * 2 * std::numbers::pi)) * radius;
}

void paintDisc(QPainter& painter, QPointF centre, double radius, const QColor& color) {
    painter.setBrush(color);
    painter.drawEllipse(centre, radius, radius);
}

void paintRock(QPainter& painter, ThingId id) {
    constexpr int corners = 9;
    QPolygonF outline;
    for (int i = 0; i < corners; ++i)
        outline << onCircle(i / double{corners} + id * 0.37, 0.98 + 0.07 * std::sin(id * 2.1 + i * 2.6));
    const QColor stone = theme().dark ? QColor(0x4a5362) : QColor(0x9aa3b0);
    painter.setBrush(stone);
    painter.drawPolygon(outline);
    painter.setBrush(stone.lighter(118));
    painter.drawPolygon(QTransform::fromTranslate(-0.12, -0.14).scale(0.68, 0.68).map(outline));
}

void paintBush(QPainter& painter, const ThingView& food) {
    constexpr int leaves = 6;
    const double amount = food.amount < 0 ? 1 : food.amount;
    const QColor green = mixed(theme().panel, hue(4), amount > 0 ? 0.8 : 0.3);
    for (int i = 0; i < leaves; ++i)
        paintDisc(painter, onCircle(i / double{leaves} + food.id * 0.13, 0.55), 0.45, green);
    paintDisc(painter, {}, 0.6, green.lighter(110));
    for (int i = 0; i < std::ceil(amount * 5); ++i)
        paintDisc(painter, onCircle(i * 0.4 + food.id * 0.13, 0.5), 0.19, QColor(0xffd25e));
}

void paintPond(QPainter& painter, const ThingView& water) {
    const double filled = 0.92 * std::sqrt(water.amount < 0 ? 1 : water.amount);
    paintDisc(painter, {}, 1, withAlpha(hue(2), 0.25));
    paintDisc(painter, {}, filled, withAlpha(hue(2), 0.85));
    painter.setPen(QPen(withAlpha(Qt::white, 0.5), 0.08, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(QRectF(-0.6 * filled, -0.6 * filled, 1.2 * filled, 1.2 * filled), 100 * 16, 60 * 16);
}

void paintPredator(QPainter& painter, const QColor& color) {
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{1.25, 0}, {-0.15, 0.7}, {-0.95, 1}, {-0.6, 0}, {-0.95, -1}, {-0.15, -0.7}}));
    for (const double side : {-1, 1})
        paintDisc(painter, {0.3, 0.22 * side}, 0.14, Qt::white);
}

void paintPerson(QPainter& painter, const QColor& color) {
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(-0.5, -1.05, 0.95, 2.1), 0.45, 0.45);
    paintDisc(painter, {0.2, 0}, 0.52, QColor(0xf0c4a0));
    paintDisc(painter, {0, 0}, 0.5, QColor(0x5b4034));
}

void paintAgent(QPainter& painter, const QColor& color, bool isAlive) {
    paintDisc(painter, {}, 1, isAlive ? color : withAlpha(theme().dimText, 0.45));
    for (const double side : {-1, 1}) {
        const QPointF eye(0.42, 0.38 * side);
        if (isAlive) {
            paintDisc(painter, eye, 0.32, Qt::white);
            paintDisc(painter, eye + QPointF(0.11, 0), 0.17, QColor(ink));
        } else {
            painter.setPen(QPen(theme().panel, 0.14, Qt::SolidLine, Qt::RoundCap));
            for (const QPointF arm : {QPointF(0.18, 0.18), QPointF(0.18, -0.18)})
                painter.drawLine(eye - arm, eye + arm);
        }
    }
}

} // namespace

void paintThing(QPainter& painter, const ThingView& thing, double radius, const QColor& color) {
    painter.save();
    painter.scale(radius, radius);
    painter.setPen(Qt::NoPen);
    if (thing.kind == ThingKind::Obstacle || (isCreature(thing.kind) && thing.isAlive))
        paintDisc(painter, {0.08, 0.14}, 0.98, withAlpha(Qt::black, theme().dark ? 0.3 : 0.14));
    if (isCreature(thing.kind))
        painter.rotate(qRadiansToDegrees(thing.heading));
    switch (thing.kind) {
    case ThingKind::Obstacle:
        paintRock(painter, thing.id);
        break;
    case ThingKind::Food:
        paintBush(painter, thing);
        break;
    case ThingKind::Water:
        paintPond(painter, thing);
        break;
    case ThingKind::Predator:
        paintPredator(painter, color);
        break;
    case ThingKind::Person:
    case ThingKind::Player:
        paintPerson(painter, color);
        break;
    case ThingKind::Agent:
        paintAgent(painter, color, thing.isAlive);
        break;
    }
    painter.restore();
}

} // namespace durative
