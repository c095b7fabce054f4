#include "editors/contract/curve_tool.h"

#include "core/analysis/tune/contract_edits.h"
#include "core/base/numbers.h"
#include "editors/contract/curve_menu.h"
#include "viewers/theme/drawing.h"
#include <QtWidgets>

namespace durative {

CurveTool::CurveTool(Document& document, Playback& playback, CurveLane* lane, std::function<bool()> isEnabled)
    : QObject(lane), _document(document), _playback(playback), _lane(lane), _isEnabled(std::move(isEnabled)),
      _gesture(document, lane), _pointDrag(document) {
    lane->installEventFilter(this);
}

bool CurveTool::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        const Hit target = canEdit() ? targetAt(static_cast<QMouseEvent*>(event)->position()) : Hit();
        _lane->setCursor(target.line || target.threshold     ? Qt::SplitVCursor
                         : target.spot || target.expectation ? Qt::PointingHandCursor
                                                             : Qt::ArrowCursor);
    }
    if (event->type() == QEvent::MouseButtonPress && canEdit()) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        return mouse->button() == Qt::LeftButton && !startsPan(*mouse) && press(mouse->position());
    }
    if (event->type() != QEvent::ContextMenu || !canEdit())
        return false;
    const auto* request = static_cast<QContextMenuEvent*>(event);
    auto* menu = new QMenu(_lane);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillCurveMenu(*menu, _document, _playback, *_lane, request->pos());
    if (menu->isEmpty())
        menu->addAction(tr("Right-click a curve to explain, expect or bound it"))->setEnabled(false);
    menu->popup(request->globalPos());
    return true;
}

/// Only where the lane shows the document as it is.
bool CurveTool::canEdit() const {
    return _isEnabled() && _lane->samples() && _lane->samples()->runSet->character == _document.character();
}

CurveTool::Hit CurveTool::targetAt(QPointF pixel) const {
    const ContractMarks marks = _lane->contractMarks();
    if (const ContractMarks::Pin* pin = marks.pinAt(pixel))
        return {.expectation = pin->element()};
    const ThresholdMarks thresholds = _lane->thresholdMarks();
    if (const ThresholdMarks::Line* threshold = thresholds.lineAt(pixel))
        return {.threshold = *threshold};
    const ContractMarks::Line* line = marks.lineAt(pixel);
    const std::optional<CurveLane::Spot> spot = _lane->spotAt(pixel);
    if (spot && spot->distance <= (line ? std::abs(line->y - pixel.y()) : CurveLane::reach) &&
        (spot->run == _lane->samples()->runSet->chosen || _playback.lineup().companions.empty()))
        return {.spot = spot};
    return {.line = line ? std::optional(*line) : std::nullopt};
}

bool CurveTool::press(QPointF pixel) {
    const Hit target = targetAt(pixel);
    if (target.expectation != 0) {
        _document.select({target.expectation});
    } else if (target.threshold) {
        const When& when = *target.threshold->when;
        const Network::Node& node = _lane->samples()->network().nodeOf(target.threshold->node);
        beginLevelDrag(tr("Move Threshold"), when.origin.node, when.isBelow ? "below" : "above", node,
                       {node.min, node.max}, target.threshold->y, pixel);
    } else if (target.line) {
        beginBoundDrag(*target.line, pixel);
    } else if (target.spot) {
        _gesture.begin(pixel, _pointDrag.begin(*_lane, *target.spot, pixel));
    }
    return target.expectation != 0 || target.threshold || target.line || target.spot;
}

void CurveTool::beginBoundDrag(const ContractMarks::Line& line, QPointF pixel) {
    const Bound bound = *line.bound;
    const Network::Node node = _lane->samples()->network().nodeOf(line.node);
    const bool up = line.direction == Direction::Up;
    // The other side wins where it lies outside the range.
    const double low = up ? bound.min.value_or(node.min) : std::min(node.min, bound.max.value_or(node.min));
    const double high = up ? std::max(node.max, low) : bound.max.value_or(node.max);
    _document.select({bound.origin.node});
    beginLevelDrag(tr("Move Bound"), bound.origin.node, up ? "max" : "min", node, {low, high}, line.y, pixel);
}

void CurveTool::beginLevelDrag(const QString& undoText, NodeId element, const char* field, const Network::Node& node,
                               Interval allowed, double y, QPointF pixel) {
    const auto move = [=, this, step = levelStep({.min = node.min, .max = node.max})](QPointF, QPointF moved,
                                                                                      Qt::KeyboardModifiers) {
        const double stepped = std::round(_lane->yAxis->pixelToCoord(y + moved.y()) / step) * step;
        const double level = std::clamp(stepped, allowed.low, allowed.high);
        _document.preview([&](TreeEdit& edit) { edit.set(element, field, formatNumber(level)); });
    };
    _gesture.begin(pixel, {undoText, move});
}

} // namespace durative
