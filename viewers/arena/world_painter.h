#pragma once

#include "core/arena/replay.h"

#include <QRectF>

class QPainter;

namespace durative {

/// Fits a world into an area of the screen.
class WorldFrame {
public:
    WorldFrame(Spot size, const QRectF& area);

    [[nodiscard]] const QRectF& ground() const { return _ground; }
    [[nodiscard]] QPointF pixelOf(Spot spot) const { return _ground.topLeft() + QPointF(spot.x, spot.y) * _scale; }
    /// Within the world.
    [[nodiscard]] Spot spotOf(QPointF pixel) const;
    /// In pixels. Small things are drawn larger than they are.
    [[nodiscard]] double radiusOf(const ThingView& thing) const;
    /// The nearest within reach of the pointer, creatures first; or null.
    [[nodiscard]] const ThingView* thingAt(const Snapshot& snapshot, QPointF pixel) const;

private:
    double _scale;
    QRectF _ground;
};

/// One moment of a run, as it is to be drawn.
struct WorldPicture {
    const ArenaReplay& replay;
    Micros time = 0;
    Snapshot view;
    ThingId followed = noThing;
    ThingId selected = noThing;
    /// The run before the last edit, or null.
    const ArenaReplay* ghost = nullptr;
    bool hasNames = true;
};

void paintWorld(QPainter& painter, const WorldFrame& frame, const WorldPicture& picture);

} // namespace durative
