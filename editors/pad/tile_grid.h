#pragma once

#include <QScrollArea>

#include <vector>

namespace durative {

/// Widgets in equal cells, in as many columns as suit them. It scrolls where they do not fit, and a hidden one
/// has no cell from the next `setCellSizes` on.
class TileGrid : public QScrollArea {
    Q_OBJECT
public:
    TileGrid();

    /// Otherwise its tiles are faint, and do nothing.
    void setUsable(bool isUsable);
    /// Takes the widget over.
    void add(QWidget* tile);
    /// Deletes the tiles from this place on.
    void truncate(std::size_t count);
    /// Cells grow from `least` to `most` to fill the room.
    void setCellSizes(QSize least, QSize most);

    [[nodiscard]] QSize sizeHint() const override { return {0, 0}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    bool viewportEvent(QEvent* event) override;

private:
    void arrange();

    std::vector<QWidget*> _tiles;
    QSize _least{80, 30};
    QSize _most{200, 100};
};

} // namespace durative
