#include "viewers/arena/world_painter.h"

#include "viewers/arena/thing_painter.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"

#include <QPainter>

namespace durative {
namespace {

constexpr Micros shoutLasts = 1'500'000;

QColor groundColor() {
    return theme().dark ? QColor(0x1e2c2b) : QColor(0xe9f1e2);
}

QColor creatureColor(const ArenaDesign& design, const ThingView& thing) {
    if (thing.kind == ThingKind::Agent)
        return inTheme(QColor(toQt(design.roles[thing.role].color)), theme());
    return thing.kind == ThingKind::Predator ? theme().danger
           : thing.kind == ThingKind::Player
               ? theme().accent
               : hue(7 + (thing.name.empty() ? 0 : thing.name.front() & 1)); // by name, since people come and go
}

void paintGround(QPainter& painter, const WorldFrame& frame) {
    const QRectF& ground = frame.ground();
    painter.fillRect(ground.toRect(), groundColor());
    painter.setPen(QPen(mixed(groundColor(), hue(4), 0.35), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(ground.adjusted(-1, -1, 1, 1), 3, 3);
    painter.setPen(QPen(mixed(groundColor(), hue(4), 0.2), 1));
    for (int i = 1; i <= 70; ++i) { // tufts of grass, spread by a low-discrepancy sequence
        const QPointF tuft(ground.left() + 5 + (ground.width() - 10) * std::fmod(i * 0.754877, 1),
                           ground.top() + 7 + (ground.height() - 10) * std::fmod(i * 0.569840, 1));
        for (const double lean : {-3, 0, 3})
            painter.drawLine(tuft + QPointF(lean / 2, 0), tuft + QPointF(lean, -4));
    }
}

void paintTrail(QPainter& painter, const WorldFrame& frame, const WorldPicture& picture, const ThingView& thing) {
    constexpr int prints = 14;
    const ArenaDesign& design = *picture.replay.setup().design;
    const Micros stride = 2 * design.step;
    painter.setPen(Qt::NoPen);
    for (Micros at = picture.time / stride * stride; at >= 0 && at > picture.time - prints * stride; at -= stride) {
        if (const ThingView* was = findThing(picture.replay.stepAt(at), thing.id)) {
            const double freshness = 1 - toSeconds(picture.time - at) / toSeconds(prints * stride);
            painter.setBrush(withAlpha(creatureColor(design, thing), 0.5 * freshness));
            painter.drawEllipse(frame.pixelOf(was->at), 1 + freshness, 1 + freshness);
        }
    }
}

void paintIntent(QPainter& painter, const WorldFrame& frame, const WorldPicture& picture, const ThingView& thing) {
    const QColor own = creatureColor(*picture.replay.setup().design, thing);
    QPolygonF route{frame.pixelOf(thing.at)};
    for (const Spot& point : thing.route)
        route << frame.pixelOf(point);
    painter.setPen(QPen(withAlpha(own, 0.7), 1.2, Qt::DashLine));
    painter.drawPolyline(route);
    if (thing.id != picture.followed)
        return;
    if (const ThingView* sought = findThing(picture.view, thing.seeks); sought && thing.route.empty())
        painter.drawLine(route.front(), frame.pixelOf(sought->at));
    painter.setPen(QPen(theme().danger, 1.2, Qt::DotLine));
    if (const ThingView* avoided = findThing(picture.view, thing.avoids))
        painter.drawLine(route.front(), frame.pixelOf(avoided->at));
}

void paintMarked(QPainter& painter, const WorldFrame& frame, const WorldPicture& picture, const ThingView& thing) {
    const double radius = frame.radiusOf(thing);
    const QColor color = creatureColor(*picture.replay.setup().design, thing);
    painter.save();
    painter.translate(frame.pixelOf(thing.at));
    if (thing.isMarked) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme().danger, 0.35));
        painter.drawEllipse(QPointF(), radius + 11, radius + 11);
    }
    paintThing(painter, thing, radius, color);
    painter.setBrush(Qt::NoBrush);
    if (thing.kind == ThingKind::Agent && thing.isAlive && thing.amount >= 0) {
        painter.setPen(QPen(thing.amount < 0.2 ? theme().danger : withAlpha(color, 0.8), 2));
        painter.drawArc(QRectF(-radius - 3, -radius - 3, 2 * radius + 6, 2 * radius + 6), 90 * 16,
                        qRound(-thing.amount * 360 * 16));
    }
    if (thing.id == picture.followed || thing.id == picture.selected) {
        painter.setPen(QPen(theme().accent, 1.6, thing.id == picture.followed ? Qt::SolidLine : Qt::DashLine));
        painter.drawEllipse(QPointF(), radius + 7, radius + 7);
    }
    painter.restore();
}

void paintGhosts(QPainter& painter, const WorldFrame& frame, const WorldPicture& picture) {
    for (const ThingView& was : picture.ghost->viewAt(picture.time).things) {
        if (was.kind != ThingKind::Agent || !was.isAlive)
            continue;
        painter.setPen(QPen(withAlpha(creatureColor(*picture.ghost->setup().design, was), 0.6), 1.2, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(frame.pixelOf(was.at), frame.radiusOf(was) - 1, frame.radiusOf(was) - 1);
    }
}

QRectF keptInside(QRectF box, const QRectF& area) {
    box.moveTo(std::max(area.left(), std::min(box.left(), area.right() - box.width())),
               std::max(area.top(), std::min(box.top(), area.bottom() - box.height())));
    return box;
}

/// Below the thing or above it: on no other name, and if it can be, on no other creature.
std::optional<QRectF> placeForName(const WorldFrame& frame, const Snapshot& view, const ThingView& thing, QSizeF size,
                                   const std::vector<QRectF>& taken) {
    std::optional<QRectF> onACreature;
    for (const double side : {1, -1}) {
        QRectF box({}, size);
        box.moveCenter(frame.pixelOf(thing.at) + QPointF(0, side * (frame.radiusOf(thing) + 17)));
        const QRectF placed = keptInside(box, frame.ground());
        if (std::abs(placed.top() - box.top()) > 8 ||
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(placed); }))
            continue;
        const auto isCovered = [&](const ThingView& other) {
            return other.id != thing.id && isCreature(other.kind) &&
                   placed.adjusted(-4, -4, 4, 4).contains(frame.pixelOf(other.at));
        };
        if (std::ranges::none_of(view.things, isCovered))
            return placed;
        onACreature = onACreature.value_or(placed);
    }
    return onACreature;
}

/// The followed agent's name comes first, and in a small picture alone.
void paintNames(QPainter& painter, const WorldFrame& frame, const WorldPicture& picture) {
    constexpr double widthForAll = 300;
    std::vector<const ThingView*> named;
    for (const ThingView& thing : picture.view.things) {
        if (thing.id == picture.followed)
            named.insert(named.begin(), &thing);
        else if (!thing.name.empty() && isCreature(thing.kind) && thing.kind != ThingKind::Predator &&
                 frame.ground().width() >= widthForAll)
            named.push_back(&thing);
    }
    std::vector<QRectF> taken;
    painter.setFont(sizedFont(11));
    for (const ThingView* thing : named) {
        const QString text = painter.fontMetrics().elidedText(
            toQt(thing->doing.empty() ? thing->name : thing->name + " · " + thing->doing), Qt::ElideRight, 190);
        const QSizeF size(painter.fontMetrics().horizontalAdvance(text) + 10, 16);
        const std::optional<QRectF> place = placeForName(frame, picture.view, *thing, size, taken);
        if (!place)
            continue;
        taken.push_back(*place);
        paintBoxed(painter, *place, text, thing->id == picture.followed ? theme().text : theme().dimText,
                   withAlpha(groundColor(), 0.8), 4);
    }
}

void paintShouts(QPainter& painter, const WorldFrame& frame, const WorldPicture& picture) {
    constexpr int widest = 160;
    std::map<ThingId, ArenaNewsItem> latest;
    for (ArenaNewsItem& arenaNewsItem : picture.replay.arenaNewsItems(picture.time - shoutLasts, picture.time))
        if (!arenaNewsItem.shout.empty())
            latest[arenaNewsItem.about] = std::move(arenaNewsItem);
    for (const auto& [about, arenaNewsItem] : latest) {
        const ThingView* thing = findThing(picture.view, about);
        if (!thing)
            continue;
        const double age = toSeconds(picture.time - arenaNewsItem.at) / toSeconds(shoutLasts);
        QRectF box({}, noteSize(toQt(arenaNewsItem.shout), widest));
        box.moveCenter(frame.pixelOf(thing->at) - QPointF(0, frame.radiusOf(*thing) + 18 + 8 * age));
        painter.setOpacity(std::min(1.0, 4 * (1 - age)));
        paintNote(painter, keptInside(box, frame.ground()).center(), toQt(arenaNewsItem.shout), widest);
    }
    painter.setOpacity(1);
}

} // namespace

WorldFrame::WorldFrame(Spot size, const QRectF& area)
    : _scale(std::max(1e-6, std::min(area.width() / size.x, area.height() / size.y))),
      _ground(0, 0, size.x * _scale, size.y * _scale) {
    _ground.moveCenter(area.center());
}

Spot WorldFrame::spotOf(QPointF pixel) const {
    pixel -= _ground.topLeft();
    return Spot(std::clamp(pixel.x(), 0.0, _ground.width()), std::clamp(pixel.y(), 0.0, _ground.height())) / _scale;
}

double WorldFrame::radiusOf(const ThingView& thing) const {
    const double least = std::clamp(_ground.width() / 56, 4.0, 13.0);
    return std::max(thing.radius * _scale, thing.kind == ThingKind::Obstacle ? 2 : least);
}

const ThingView* WorldFrame::thingAt(const Snapshot& snapshot, QPointF pixel) const {
    const ThingView* nearest = nullptr;
    double least = HUGE_VAL;
    for (const ThingView& thing : snapshot.things) {
        const double distance = QLineF(pixel, pixelOf(thing.at)).length();
        const double rank = distance + (isCreature(thing.kind) ? 0 : _ground.width());
        if (distance <= radiusOf(thing) + (isCreature(thing.kind) ? 10 : 3) && rank < least) {
            least = rank;
            nearest = &thing;
        }
    }
    return nearest;
}

void paintWorld(QPainter& painter, const WorldFrame& frame, const WorldPicture& picture) {
    painter.setRenderHint(QPainter::Antialiasing);
    paintGround(painter, frame);
    for (const ThingView& thing : picture.view.things)
        if (!isCreature(thing.kind))
            paintMarked(painter, frame, picture, thing);
    if (picture.ghost)
        paintGhosts(painter, frame, picture);
    for (const ThingView& thing : picture.view.things) {
        if (isCreature(thing.kind) && thing.isAlive) {
            paintTrail(painter, frame, picture, thing);
            paintIntent(painter, frame, picture, thing);
        }
    }
    for (const ThingView& thing : picture.view.things)
        if (isCreature(thing.kind))
            paintMarked(painter, frame, picture, thing);
    if (picture.hasNames) {
        paintNames(painter, frame, picture);
        paintShouts(painter, frame, picture);
    }
}

} // namespace durative
