#include "editors/pad/tile_grid.h"

#include <QEvent>
#include <QGraphicsOpacityEffect>

#include <algorithm>

namespace durative {

TileGrid::TileGrid() {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setWidget(new QWidget);
}

void TileGrid::setUsable(bool isUsable) {
    if (isUsable == !graphicsEffect())
        return;
    setEnabled(isUsable);
    auto* fading = isUsable ? nullptr : new QGraphicsOpacityEffect(this);
    if (fading)
        fading->setOpacity(0.3);
    setGraphicsEffect(fading);
}

void TileGrid::add(QWidget* tile) {
    tile->setParent(widget());
    tile->show();
    _tiles.push_back(tile);
}

void TileGrid::truncate(std::size_t count) {
    for (; _tiles.size() > count; _tiles.pop_back())
        delete _tiles.back();
}

void TileGrid::setCellSizes(QSize least, QSize most) {
    _least = least;
    _most = most;
    arrange();
}

bool TileGrid::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize)
        arrange();
    return QScrollArea::viewportEvent(event);
}

void TileGrid::arrange() {
    constexpr int gap = 6;
    std::vector<QWidget*> tiles = _tiles;
    std::erase_if(tiles, [](const QWidget* tile) { return tile->isHidden(); });
    const int count = std::max(1, static_cast<int>(tiles.size()));
    const QSize room = viewport()->size() + QSize(gap, gap);
    const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
    const auto cellFor = [&](int columns) {
        return QSize(room.width() / columns - gap, room.height() / rowsFor(columns) - gap).boundedTo(_most);
    };

    // The most columns that fit, unless fewer give larger cells without scrolling.
    int columns = std::clamp(room.width() / (_least.width() + gap), 1, count);
    for (int fewer = columns - 1; fewer >= 1; --fewer) {
        const QSize cell = cellFor(fewer);
        if (cell.height() >= _least.height() &&
            cell.width() * cell.height() > cellFor(columns).width() * cellFor(columns).height())
            columns = fewer;
    }
    const QSize cell = cellFor(columns).expandedTo({1, _least.height()});
    for (int i = 0; i < std::ssize(tiles); ++i)
        tiles[i]->setGeometry({QPoint(i % columns * (cell.width() + gap), i / columns * (cell.height() + gap)), cell});
    widget()->resize(viewport()->width(), rowsFor(columns) * (cell.height() + gap) - gap);
}

} // namespace durative
