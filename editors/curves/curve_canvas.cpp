#include "editors/curves/curve_canvas.h"

#include "core/document/edit/outline.h"
#include "core/document/xml/typed_values.h"
#include "core/model/traits.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace durative {
namespace {

/// Round values from one end to the other, at most `most` steps apart.
std::vector<double> roundValues(double from, double to, double most) {
    const double least = (to - from) / std::max(most, 1.0);
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    const double step = power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    std::vector<double> values;
    for (int i = 0; i <= most + 1; ++i)
        if (const double value = (std::ceil(from / step - tolerance) + i) * step; value <= to + step * tolerance)
            values.push_back(value);
    return values;
}

} // namespace

CurveCanvas::CurveCanvas(Document& document, NodeId element)
    : _document(document), _element(element), _gesture(document, this) {
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(110, 116);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    document.keepUp(this, [this] {
        _withTraits.dimensions = dimensionsWithTraits(character());
        update();
    });
}

std::string CurveCanvas::stated(std::string_view field) const {
    const XmlNode* node = findNode(_document.root(), _element);
    return node ? textOf(*node, field) : "";
}

QColor CurveCanvas::color() const {
    const Dimension* dimension = placeOf(character(), _element).dimension;
    return dimension ? _document.colors().dimensions[dimension - character().dimensions.data()] : theme().dimText;
}

QRectF CurveCanvas::plotArea() const {
    return QRectF(rect()).adjusted(28, 20, -9, -17);
}

QPointF CurveCanvas::toPixel(QPointF point) const {
    constexpr double furthest = 20; // plot sizes; keeps the rasteriser's numbers small
    const QRectF area = plotArea();
    const QRectF shown = range();
    return {area.left() + area.width() * std::clamp((point.x() - shown.left()) / shown.width(), -furthest, furthest),
            area.bottom() -
                area.height() * std::clamp((point.y() - shown.top()) / shown.height(), -furthest, furthest)};
}

QPointF CurveCanvas::toPoint(QPointF pixel) const {
    const QRectF area = plotArea();
    const QRectF shown = range();
    return {shown.left() + shown.width() * (pixel.x() - area.left()) / area.width(),
            shown.top() + shown.height() * (area.bottom() - pixel.y()) / area.height()};
}

QPointF CurveCanvas::handlePosition(std::string_view field) const {
    const QRectF area = plotArea();
    for (const Handle& handle : handles())
        if (const QPointF pixel = toPixel(handle.at); handle.field == field)
            return {std::clamp(pixel.x(), area.left(), area.right()), std::clamp(pixel.y(), area.top(), area.bottom())};
    return {};
}

void CurveCanvas::fit() {
    _heldRange.reset();
    update();
}

QPolygonF CurveCanvas::sampled(const std::function<double(double)>& function) const {
    const int steps = std::max(2, width() / 6);
    const QRectF shown = range();
    QPolygonF line;
    for (int step = 0; step <= steps; ++step) {
        const double x = shown.left() + shown.width() * step / steps;
        line << toPixel({x, function(x)});
    }
    return line;
}

void CurveCanvas::paintEvent(QPaintEvent*) {
    const QScopedValueRollback held(_heldRange, std::optional(range())); // found once for the whole picture
    QPainter painter(this);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(plotArea().adjusted(-4, -4, 4, 4));
    paintCurves(painter);
    painter.setClipping(false);
    paintHandles(painter);
}

void CurveCanvas::mousePressEvent(QMouseEvent* event) {
    _panFrom.reset();
    if (event->button() == Qt::MiddleButton || (event->modifiers() & Qt::AltModifier)) {
        _panFrom = event->position();
        return;
    }
    const std::optional<Handle> handle = event->button() == Qt::LeftButton ? handleAt(event->position()) : std::nullopt;
    if (!handle)
        return;
    const QPointF start = handlePosition(handle->field);
    const std::optional<QRectF> before = std::exchange(_heldRange, range());
    _activeField = handle->field;
    const std::string written = stated(handle->field);
    const auto move = [=, this](QPointF, QPointF moved, Qt::KeyboardModifiers modifiers) {
        const double value = std::clamp(handle->valueAt(toPoint(start + moved)), -limits::magnitude, limits::magnitude);
        _document.preview([&](TreeEdit& edit) {
            edit.set(_element, handle->field,
                     restatedTime(written, value, character().day, modifiers & Qt::ControlModifier ? 1 : 3));
        });
    };
    _gesture.begin(event->position(), {.name = tr("Change %1").arg(toQt(handle->field)),
                                       .move = move,
                                       .cleanUp = [this, before] { _heldRange = before; }});
}

void CurveCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (_panFrom && event->buttons())
        _heldRange =
            range().translated(toPoint(*std::exchange(_panFrom, event->position())) - toPoint(event->position()));
    const std::optional<Handle> handle = handleAt(event->position());
    _activeField = handle ? handle->field : std::string_view();
    setCursor(handle ? Qt::OpenHandCursor : Qt::ArrowCursor);
    update();
}

void CurveCanvas::wheelEvent(QWheelEvent* event) {
    if (!hasFocus()) { // the wheel scrolls the inspector until the curve has been clicked
        event->ignore();
        return;
    }
    const double factor = std::pow(0.85, event->angleDelta().y() / 120.0);
    const QPointF about = toPoint(event->position());
    if (const QRectF zoomed(about + (range().topLeft() - about) * factor, range().size() * factor);
        zoomed.height() > 1e-3 && zoomed.height() < limits::magnitude)
        _heldRange = zoomed;
    update();
}

void CurveCanvas::leaveEvent(QEvent*) {
    if (!_gesture.isActive())
        _activeField = {};
    update();
}

std::optional<CurveCanvas::Handle> CurveCanvas::handleAt(QPointF pixel) const {
    std::optional<Handle> nearest;
    double least = 11;
    for (const Handle& handle : handles()) {
        if (const double distance = QLineF(pixel, handlePosition(handle.field)).length(); distance < least) {
            nearest = handle;
            least = distance;
        }
    }
    return nearest;
}

void CurveCanvas::paintAxes(QPainter& painter) const {
    const QRectF area = plotArea();
    const QRectF shown = range();
    painter.setFont(sizedFont(10));
    painter.setPen(theme().dimText);
    const double unit = xUnit();
    for (const double units : roundValues(shown.left() / unit, shown.right() / unit, area.width() / 48)) {
        const double x = units * unit;
        const double at = toPixel({x, 0}).x();
        const double wide = painter.fontMetrics().horizontalAdvance(xText(x)) + 2;
        painter.fillRect(QRectF(std::round(at), area.top(), 1, area.height()), x == 0 ? theme().border : theme().grid);
        painter.drawText(QRectF(std::min(at - wide / 2, width() - wide), area.bottom() + 4, wide, 13), Qt::AlignCenter,
                         xText(x));
    }
    for (const double y : roundValues(shown.top(), shown.bottom(), area.height() / 24)) {
        const double at = toPixel({0, y}).y();
        painter.fillRect(QRectF(area.left(), std::round(at), area.width(), 1), y == 0 ? theme().border : theme().grid);
        painter.drawText(QRectF(0, at - 7, area.left() - 6, 14), Qt::AlignRight | Qt::AlignVCenter, axisText(y));
    }
    paintElided(painter, QRectF(0, 0, width(), 14), caption());
}

void CurveCanvas::paintHandles(QPainter& painter) const {
    for (const Handle& handle : handles()) {
        painter.setPen(QPen(theme().text, 1.5));
        painter.setBrush(handle.field == _activeField ? theme().accent : theme().panel);
        painter.drawEllipse(handlePosition(handle.field), 4.5, 4.5);
    }
    if (const std::vector<Located> path = pathTo(_document.root(), _element); !_activeField.empty() && !path.empty()) {
        const Field& field = *specOf(path.back().type).field(_activeField);
        const QString words = toQt(field.label()) + ' ' + toQt(toTyped(field, valueOrDefault(path.back(), field)));
        paintNote(painter, {width() / 2.0, 10}, words, width());
    }
}

} // namespace durative
