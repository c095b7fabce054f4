#include "viewers/plots/line_lane.h"
#include "viewers/face/face_words.h"
#include "viewers/plots/ruler.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {

namespace {

constexpr int blockRowHeight = 22;

} // namespace

LineLane::LineLane(TimeView& view, Playhead& playhead, QWidget* parent) : Lane(view, playhead, parent) {
    setAccessibleName(tr("Plot: lines"));
    setFixedHeight(blockRowHeight);
    yAxis->setTicks(false);
    yAxis->grid()->setVisible(false);
}

void LineLane::present(std::shared_ptr<const Outcome> outcome) {
    _blocks.clear();
    _outcome = std::move(outcome);
    const Script& script = *_outcome->script;
    setFixedHeight(script.lines.empty() || script.poses.empty() ? blockRowHeight : 2 * blockRowHeight);
    redraw();
}

void LineLane::setSelected(std::unordered_set<NodeId> selected) {
    _selected = std::move(selected);
    update();
}

NodeId LineLane::blockAt(QPointF pixel) const {
    const auto found = std::find_if(_blocks.rbegin(), _blocks.rend(), [&](const Block& block) {
        return block.box.adjusted(-2, -2, 2, 2).contains(pixel);
    });
    return found == _blocks.rend() ? 0 : found->node;
}

std::vector<LineLane::Block> LineLane::blocks() const {
    constexpr std::size_t mostBlocks = 500;
    constexpr double leastWidth = 6;
    std::vector<Block> inView;
    const auto add = [&](const auto& item, int top, const auto& words, const Line* line) {
        if (toSeconds(item.end()) < view().from() || toSeconds(item.at) > view().to() || inView.size() == mostBlocks)
            return;
        const double left = std::max<double>(xOf(toSeconds(item.at)), laneMarginLeft);
        const double right = std::min<double>(xOf(toSeconds(item.end())), width());
        inView.push_back({item.origin.node,
                          QRectF(left, top + 1.5, std::max(right - left, leastWidth), blockRowHeight - 3), words(),
                          line});
    };
    for (const Line& line : _outcome->script->lines)
        add(
            line, 0, [&] { return toQt(line.text); }, &line);
    for (const HeldPose& pose : _outcome->script->poses)
        add(
            pose, height() - blockRowHeight,
            [&] { return pose.label.empty() ? unitsWords(pose.units) : toQt(pose.label).left(200).simplified(); },
            nullptr);
    return inView;
}

void LineLane::paintMarks(QPainter& painter) {
    if (!_outcome)
        return;
    _blocks = blocks();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(sizedFont(11));
    for (const Block& block : _blocks) {
        const QColor color = block.line ? theme().accent : theme().dimText;
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(theme().panel, color, 0.26));
        painter.drawRoundedRect(block.box, 4, 4);
        for (const SignalSpan& span : block.line ? std::span(block.line->spans) : std::span<const SignalSpan>()) {
            const double left = xOf(toSeconds(block.line->at + span.start));
            const double right = std::max(xOf(toSeconds(block.line->at + span.stop)), left + 3);
            painter.fillRect(QRectF(left, block.box.bottom() - 2.5, right - left, 2) & block.box, color);
        }
    }
    painter.setPen(theme().text);
    for (const Block& block : _blocks) { // words may run on to the next block
        QRectF room = block.box.adjusted(4, -1, 0, 0);
        room.setRight(width());
        for (const Block& other : _blocks)
            if (other.box.top() == block.box.top() && other.box.left() > block.box.left())
                room.setRight(std::min(room.right(), other.box.left() - 3));
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(block.words, Qt::ElideRight, static_cast<int>(room.width())));
    }
}

void LineLane::paintReadout(QPainter& painter) {
    if (_outcome && _outcome->script->lines.empty() && _outcome->script->poses.empty()) {
        painter.setFont(sizedFont(11));
        painter.setPen(theme().dimText);
        painter.drawText(rect(), Qt::AlignCenter, tr("No lines yet. Double-click here to add one."));
    }
    const NodeId hovered = pointer() ? blockAt(*pointer()) : 0;
    for (const Block& block : _blocks) {
        painter.setPen(QPen(theme().accent, 2));
        painter.setBrush(Qt::NoBrush);
        if (_selected.contains(block.node))
            painter.drawRoundedRect(block.box, 4, 4);
    }
    for (const Block& block : _blocks)
        if (hovered != 0 && block.node == hovered && QFontMetrics(sizedFont(11)).horizontalAdvance(block.words) > block.box.width() - 6)
            paintTag(painter, {block.box.right() - 5, block.box.center().y() + 11}, block.words);
}

} // namespace durative
