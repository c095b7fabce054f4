#include "viewers/plots/block_lane.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {
namespace {

constexpr int rowTitleWidth = laneMarginLeft - 3;

} // namespace

Block blockOfLine(const Line& line, const QColor& color) {
    return {line.at, std::max(line.end(), line.at + 1), toQt(line.text), {}, color, line.origin.node};
}

BlockLane::BlockLane(const QString& name, Source source, QString emptyNote, TimeView& view, Playhead& playhead,
                     QWidget* parent)
    : Lane(view, playhead, parent), _source(std::move(source)), _emptyNote(std::move(emptyNote)) {
    setAccessibleName(name);
    setFixedHeight(_rowHeight);
    yAxis->setTicks(false);
    yAxis->grid()->setVisible(false);
}

void BlockLane::present(std::shared_ptr<const RunSet> runSet) {
    _placed.clear();
    _runSet = std::move(runSet);
    _rowCount = _source(*_runSet, -1, -1).size();
    setFixedHeight(std::max(1, static_cast<int>(_rowCount)) * _rowHeight);
    redraw();
}

NodeId BlockLane::blockAt(QPointF pixel) const {
    const Placed* placed = placedAt(pixel);
    return placed ? placed->block.node : 0;
}

const BlockLane::Placed* BlockLane::placedAt(QPointF pixel) const {
    const auto found = std::find_if(_placed.rbegin(), _placed.rend(), [&](const Placed& placed) {
        return placed.reach.adjusted(-2, -1, 2, 1).contains(pixel);
    });
    return found == _placed.rend() ? nullptr : &*found;
}

void BlockLane::place(const BlockRow& row, int top) {
    constexpr double leastWidth = 4;
    const QFontMetricsF metrics(wordsFont());
    const double gap = _rowHeight < 18 ? 1 : 3;
    const auto leftOf = [this](const Block& block) {
        return std::max<double>(xOf(toSeconds(block.from)), laneMarginLeft);
    };
    for (auto block = row.blocks.begin(); block != row.blocks.end(); ++block) {
        const double left = leftOf(*block);
        const double right = std::min<double>(xOf(toSeconds(block->to)), width());
        const QRectF box(left, top + gap / 2, std::max(right - left - 1, leastWidth), _rowHeight - gap);
        const double room = block + 1 == row.blocks.end() ? width() : leftOf(*(block + 1)) - 3;
        QRectF reach = box;
        reach.setRight(std::max(box.right(), std::min(room, left + 10 + metrics.horizontalAdvance(block->words))));
        _placed.push_back({*block, box, reach});
    }
}

QFont BlockLane::wordsFont() const {
    return sizedFont(_rowHeight < 16 ? 10 : 11);
}

void BlockLane::paintBlocks(QPainter& painter, const std::vector<QPointF>& pins) {
    _placed.clear();
    if (!_runSet)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(sizedFont(9));
    painter.setPen(theme().dimText);
    int top = 0;
    for (const BlockRow& row : _source(*_runSet, toMicros(view().from()), toMicros(view().to()))) {
        paintElided(painter, QRect(0, top, rowTitleWidth, _rowHeight), row.title, Qt::AlignRight | Qt::AlignVCenter);
        place(row, std::exchange(top, top + _rowHeight));
    }
    painter.setPen(Qt::NoPen);
    for (const auto& [block, box, reach] : _placed) {
        const bool lasts = block.to > block.from;
        painter.setBrush(lasts ? mixed(theme().panel, block.color, block.isFaint ? 0.13 : 0.3) : block.color);
        painter.drawRoundedRect(box, lasts ? 4 : 2, lasts ? 4 : 2);
        for (const auto& [from, to] : block.underlined) {
            const double left = xOf(toSeconds(from));
            painter.fillRect(QRectF(left, box.bottom() - 2.5, std::max(xOf(toSeconds(to)) - left, 3.0), 2) & box,
                             block.color);
        }
    }
    painter.setFont(wordsFont());
    for (std::size_t i = 0; i < _placed.size(); ++i) {
        const auto& [block, box, reach] = _placed[i];
        QRectF room = reach.adjusted(block.to > block.from ? 4 : 7, -1, 0, 0);
        if (i + 1 < _placed.size() && _placed[i + 1].box.top() == box.top())
            room.setRight(std::min(room.right(), _placed[i + 1].box.left() - 2));
        for (const QPointF& pin : pins)
            if (pin.y() > box.top() && pin.y() < box.bottom() && pin.x() > room.left() - 7 &&
                pin.x() < room.left() + painter.fontMetrics().horizontalAdvance(block.words) + 7)
                room.setLeft(pin.x() + 8);
        painter.setPen(block.isFaint ? theme().dimText : theme().text);
        if (room.width() > 16)
            paintElided(painter, room, block.words);
    }
}

void BlockLane::paintReadout(QPainter& painter) {
    if (_runSet && isEmpty()) {
        painter.setFont(sizedFont(11));
        painter.setPen(theme().dimText);
        painter.drawText(rect(), Qt::AlignCenter, _emptyNote);
    }
    painter.setPen(QPen(theme().accent, _rowHeight < 18 ? 1.2 : 2));
    painter.setBrush(Qt::NoBrush);
    for (const Placed& placed : _placed)
        if (selected().contains(placed.block.node))
            painter.drawRoundedRect(placed.reach, 4, 4);
    const Placed* hovered = pointer() ? placedAt(*pointer()) : nullptr;
    if (hovered && (!hovered->block.detail.isEmpty() ||
                    QFontMetrics(wordsFont()).horizontalAdvance(hovered->block.words) > hovered->reach.width() - 6))
        paintTag(painter,
                 {std::min(hovered->reach.right() - 5, pointer().value_or(QPointF()).x() + 120),
                  hovered->box.center().y() + 11},
                 hovered->block.detail.isEmpty() ? hovered->block.words : hovered->block.detail);
}

} // namespace durative
