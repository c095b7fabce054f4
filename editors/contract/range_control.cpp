#include "editors/contract/range_control.h"

#include "core/analysis/tune/contract_edits.h"
#include "viewers/theme/theme.h"

#include <QPainter>

namespace durative {

RangeControl::RangeControl(const RangeModel::Row& row, const QRectF& cell)
    : _row(row), _track(cell.left() + 11, cell.top() + 7, cell.width() - 22, 6) {}

std::optional<RangeControl::Handle> RangeControl::handleAt(QPointF pixel) const {
    constexpr double reach = 9;
    const auto distance = [&](Handle handle) { return QLineF(placeOf(handle), pixel).length(); };
    const Handle nearest = std::ranges::min(std::array{Handle::Max, Handle::Min, Handle::Rest}, {}, distance);
    return distance(nearest) <= reach && (nearest != Handle::Rest || _row.ownsLimits()) ? std::optional(nearest)
                                                                                        : std::nullopt;
}

QPointF RangeControl::placeOf(Handle handle) const {
    const Dimension& dimension = _row.dimension;
    const Bound bound = _row.bound ? *_row.bound : Bound();
    if (handle == Handle::Rest)
        return {xOf(dimension.rest), _track.bottom() + 8};
    return {xOf(handle == Handle::Min ? bound.min.value_or(dimension.min) : bound.max.value_or(dimension.max)),
            _track.center().y()};
}

double RangeControl::levelAt(double x) const {
    const Dimension& dimension = _row.dimension;
    const double share = (x - _track.left()) / _track.width();
    if (share <= 0 || share >= 1)
        return share <= 0 ? dimension.min : dimension.max;
    const double step = levelStep(dimension);
    return std::clamp(std::round(std::lerp(dimension.min, dimension.max, share) / step) * step, dimension.min,
                      dimension.max);
}

void RangeControl::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().grid);
    painter.drawRoundedRect(_track, 2, 2);
    const auto span = [this](double left, double right) {
        return QRectF(left, _track.top(), right - left, _track.height());
    };
    const double low = placeOf(Handle::Min).x();
    const double high = placeOf(Handle::Max).x();
    if (_row.bound)
        painter.fillRect(span(low, high).adjusted(0, -3, 0, 3), withAlpha(_row.color, 0.14));
    if (_row.reached) {
        const double from = xOf(_row.reached->low);
        const double to = std::max(xOf(_row.reached->high), from + 2);
        painter.setBrush(withAlpha(_row.color, 0.9));
        painter.drawRoundedRect(span(from, to), 2, 2);
        // Hatched, since an emotion's own colour may be the colour of danger.
        for (const QRectF& outside : {span(from, std::min(low, to)), span(std::max(high, from), to)}) {
            if (_row.broken && outside.width() > 0) {
                painter.fillRect(outside.adjusted(0, -2, 0, 2), theme().danger);
                painter.fillRect(outside.adjusted(0, -2, 0, 2), QBrush(theme().panel, Qt::BDiagPattern));
            }
        }
    }
    painter.setBrush(theme().dimText);
    painter.drawPolygon(QPolygonF({{0, -3.5}, {4, 2}, {-4, 2}}).translated(placeOf(Handle::Rest)));
    paintBracket(painter, Handle::Min);
    paintBracket(painter, Handle::Max);
}

double RangeControl::xOf(double level) const {
    const Dimension& dimension = _row.dimension;
    const double range = dimension.max - dimension.min;
    return _track.left() + _track.width() * (range > 0 ? std::clamp((level - dimension.min) / range, 0.0, 1.0) : 0);
}

void RangeControl::paintBracket(QPainter& painter, Handle handle) const {
    const bool isSet = _row.bound && (handle == Handle::Min ? _row.bound->min : _row.bound->max);
    const double inwards = handle == Handle::Min ? 1 : -1;
    painter.setPen(QPen(isSet ? theme().text : withAlpha(theme().dimText, 0.6), isSet ? 2 : 1.2, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({{2 * inwards, -6}, {-inwards, -6}, {-inwards, 6}, {2 * inwards, 6}}).translated(placeOf(handle)));
}

} // namespace durative
