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
        const Target target = canEdit() ? targetAt(static_cast<QMouseEvent*>(event)->position()) : Target();
        _lane->setCursor(target.line                         ? Qt::SplitVCursor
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

CurveTool::Target CurveTool::targetAt(QPointF pixel) const {
    const ContractMarks marks = _lane->contractMarks();
    if (const ContractMarks::Pin* pin = marks.pinAt(pixel))
        return {.expectation = pin->expectation};
    const ContractMarks::Line* line = marks.lineAt(pixel);
    const std::optional<CurveLane::Spot> spot = _lane->spotAt(pixel);
    if (spot && spot->distance <= (line ? std::abs(line->y - pixel.y()) : CurveLane::reach) &&
        (spot->run == _lane->samples()->runSet->chosen || _playback.lineup().companions.empty()))
        return {.spot = spot};
    return {.line = line ? std::optional(*line) : std::nullopt};
}

bool CurveTool::press(QPointF pixel) {
    const Target target = targetAt(pixel);
    if (target.expectation)
        _document.select({target.expectation->origin.node});
    else if (target.line)
        beginBoundDrag(*target.line, pixel);
    else if (target.spot)
        _gesture.begin(pixel, _pointDrag.begin(*_lane, *target.spot, pixel));
    return target.expectation || target.line || target.spot;
}

void CurveTool::beginBoundDrag(const ContractMarks::Line& line, QPointF pixel) {
    const Bound bound = *line.bound;
    const Dimension& dimension = _document.character()->dimensions[line.dimension];
    const bool up = line.direction == Direction::Up;
    const Interval allowed{up ? bound.min.value_or(dimension.min) : dimension.min,
                           up ? dimension.max : bound.max.value_or(dimension.max)};
    const auto move = [=, this, y = line.y, step = levelStep(dimension)](QPointF, QPointF moved,
                                                                         Qt::KeyboardModifiers) {
        const double stepped = std::round(_lane->yAxis->pixelToCoord(y + moved.y()) / step) * step;
        const double level = up ? std::max(std::min(stepped, allowed.high), allowed.low)
                                : std::min(std::max(stepped, allowed.low), allowed.high);
        _document.preview(
            [&](TreeEdit& edit) { edit.set(bound.origin.node, up ? "max" : "min", formatNumber(level)); });
    };
    _document.select({bound.origin.node});
    _gesture.begin(pixel, {tr("Move Bound"), move});
}

} // namespace durative
