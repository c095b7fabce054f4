#pragma once

#include "viewers/playback/playback.h"
#include "viewers/plots/lane.h"

namespace durative {

/// Something with words that happens at a time, or lasts.
struct Block {
    Micros from = 0;
    Micros to = 0;
    QString words;
    /// What the pointer shows, where that is more than the words.
    QString detail;
    QColor color;
    /// The element that it stands for, or 0.
    NodeId node = 0;
    std::vector<std::pair<Micros, Micros>> underlined;
    /// It stands back from the others.
    bool isFaint = false;
};

Block blockOfLine(const Line& line, const QColor& color);

struct BlockRow {
    /// A short word for the margin.
    QString title;
    /// By their starts.
    std::vector<Block> blocks;
};

/// Rows of blocks, such as a script's lines or the modes of a mind.
class BlockLane : public Lane {
    Q_OBJECT
public:
    /// Gives the same rows for every span of time, each with the blocks that touch it.
    using Source = std::function<std::vector<BlockRow>(const RunSet&, Micros from, Micros to)>;

    BlockLane(const QString& name, Source source, QString emptyNote, TimeView& view, Playhead& playhead,
              QWidget* parent);

    void present(std::shared_ptr<const RunSet> runSet);
    [[nodiscard]] bool isEmpty() const { return _rowCount == 0; }
    /// 0 where there is none.
    [[nodiscard]] NodeId blockAt(QPointF pixel) const;

protected:
    [[nodiscard]] const std::shared_ptr<const RunSet>& runSet() const { return _runSet; }
    [[nodiscard]] int rowHeight() const { return _rowHeight; }
    /// From the next `present` on.
    void setRowHeight(int pixels) { _rowHeight = pixels; }
    /// Words keep clear of the pins that will be drawn at these places.
    void paintBlocks(QPainter& painter, const std::vector<QPointF>& pins);

    void paintMarks(QPainter& painter) override { paintBlocks(painter, {}); }
    void paintReadout(QPainter& painter) override;

private:
    struct Placed {
        Block block;
        QRectF box;
        /// With its words, which may run on to the next block.
        QRectF reach;
    };

    void place(const BlockRow& row, int top);
    [[nodiscard]] QFont wordsFont() const;
    [[nodiscard]] const Placed* placedAt(QPointF pixel) const;

    Source _source;
    QString _emptyNote;
    std::shared_ptr<const RunSet> _runSet;
    std::size_t _rowCount = 0;
    int _rowHeight = 20;
    std::vector<Placed> _placed;
};

/// No row shows more.
inline constexpr std::size_t mostBlocks = 500;

} // namespace durative
