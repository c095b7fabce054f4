#include "viewers/plots/contract_marks.h"

#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {
namespace {

constexpr double pinRadius = 5;

} // namespace

ContractMarks::ContractMarks(const Lane& lane, const LanePlan& plan, const Samples& samples)
    : _lane(lane), _plan(plan), _samples(samples) {
    constexpr std::size_t mostPins = 500;
    const RunSet& runSet = *samples.runSet;
    const std::size_t run = plan.mainRun(runSet);
    const auto isShown = [&](std::size_t dimension) {
        return std::ranges::count(plan.dimensions, dimension) > 0 && !samples.curves[run][dimension].empty();
    };
    const Network& network = runSet.trace().network();
    for (const Terms::Limit& limit : limitsOf(network, runSet.character->bounds))
        if (isShown(limit.subject))
            _lines.push_back(
                {&runSet.character->bounds[limit.bound], limit.subject, limit.direction, yOf(limit.level)});

    for (const ExpectationResult& finding : runSet.runs[run].verdict.findings) {
        const Terms::Expected& demand = finding.demand;
        const double x = lane.xOf(toSeconds(demand.at));
        if (demand.ofState || !isShown(demand.subject) || x < laneMarginLeft - 1 ||
            x > lane.width() - laneMarginRight + 1 || _pins.size() == mostPins)
            continue;
        // That of an activation stands before its spike, clear of the + and of others at the same time.
        QPointF at(x - 9, yOf(network.dimensions[demand.subject].threshold.value_or(0)));
        if (!demand.fires)
            at = {x, yOf(std::clamp(finding.value, demand.range.low, demand.range.high))};
        while (demand.fires && !_pins.empty() && QLineF(_pins.back().at, at).length() < 2 * pinRadius)
            at.setX(_pins.back().at.x() - 2 * pinRadius - 1);
        _pins.push_back({&runSet.script->expectations[demand.expectation], &finding, at});
    }
}

const ContractMarks::Line* ContractMarks::lineAt(QPointF pixel) const {
    const auto distance = [pixel](const Line& line) { return std::abs(line.y - pixel.y()); };
    const auto nearest = std::ranges::min_element(_lines, {}, distance);
    return nearest != _lines.end() && distance(*nearest) <= 4 ? &*nearest : nullptr;
}

const ContractMarks::Pin* ContractMarks::pinAt(QPointF pixel) const {
    const auto distance = [pixel](const Pin& pin) { return QLineF(pin.at, pixel).length(); };
    const auto nearest = std::ranges::min_element(_pins, {}, distance);
    return nearest != _pins.end() && distance(*nearest) <= pinRadius + 1 ? &*nearest : nullptr;
}

void ContractMarks::paint(QPainter& painter, const CharacterColors& colors) const {
    paintViolations(painter);
    for (const Line& line : _lines)
        paintLine(painter, line, colors.dimensions[line.dimension]);
    for (const Line& line : _lines)
        paintTag(painter, line, colors.dimensions[line.dimension]);
    for (const Pin& pin : _pins)
        paintPin(painter, pin, colors.dimensions[pin.finding->demand.subject]);
}

void ContractMarks::paintViolations(QPainter& painter) const {
    const QRect area = _lane.axisRect()->rect();
    for (const std::size_t run : _plan.runs) {
        const bool isMain = run == _plan.mainRun(*_samples.runSet);
        double paintedTo = 0;
        for (const Violation& violation : _samples.runSet->runs[run].verdict.violations) {
            const double left = std::max<double>(_lane.xOf(toSeconds(violation.start)), area.left());
            const double right = std::min<double>(_lane.xOf(toSeconds(violation.end)), area.right() + 1);
            if (right < left || std::abs(right - paintedTo) < 1 ||
                std::ranges::count(_plan.dimensions, violation.limit.subject) == 0)
                continue;
            paintedTo = right;
            const QRectF stretch(left, area.top() - 4, std::max(right - left, 2.0), area.height() + 4);
            painter.fillRect(stretch, withAlpha(theme().danger, isMain ? 0.2 : 0.08));
            painter.fillRect(QRectF(stretch.topLeft(), QSizeF(stretch.width(), 2)),
                             withAlpha(theme().danger, isMain ? 1 : 0.4));
        }
    }
}

void ContractMarks::paintLine(QPainter& painter, const Line& line, const QColor& color) const {
    const QRect area = _lane.axisRect()->rect();
    const bool up = line.direction == Direction::Up;
    const double outwards = up ? std::max(area.top() - line.y, -8.0) : std::min(area.bottom() - line.y, 8.0);
    painter.fillRect(QRectF(area.left(), line.y, area.width(), outwards).normalized(), withAlpha(color, 0.1));
    QPen pen(withAlpha(color, 0.85), 1);
    pen.setDashPattern({5, 4});
    painter.setPen(pen);
    painter.drawLine(QLineF(area.left(), std::floor(line.y) + 0.5, area.right(), std::floor(line.y) + 0.5));
}

void ContractMarks::paintTag(QPainter& painter, const Line& line, const QColor& color) const {
    const QRect area = _lane.axisRect()->rect();
    const bool up = line.direction == Direction::Up;
    painter.setFont(sizedFont(10));
    const QString text = painter.fontMetrics().elidedText(toQt(line.bound->dimension), Qt::ElideRight, 90) +
                         (up ? " ≤ " : " ≥ ") + axisText(up ? *line.bound->max : *line.bound->min);
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, 13);
    tag.moveCenter({area.right() - tag.width() / 2, line.y});
    // Tags of near lines stand side by side.
    for (const Line* other = _lines.data(); other != &line; ++other)
        if (std::abs(other->y - line.y) < tag.height())
            tag.translate(-110, 0);
    painter.setPen(QPen(withAlpha(color, 0.85), 1));
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(tag, 3, 3);
    painter.setPen(theme().text);
    painter.drawText(tag, Qt::AlignCenter, text);
}

void ContractMarks::paintPin(QPainter& painter, const Pin& pin, const QColor& color) const {
    const Terms::Expected& demand = pin.finding->demand;
    const bool holds = pin.finding->holds;
    if (!demand.fires) { // a whisker over the levels that would do
        painter.setPen(QPen(withAlpha(color, 0.7), 2, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QLineF(pin.at.x(), yOf(demand.range.low), pin.at.x(), yOf(demand.range.high)));
    }
    painter.setPen(QPen(holds ? withAlpha(color, 0.8) : theme().danger, 1));
    painter.setBrush(holds ? theme().panel : theme().danger);
    painter.drawEllipse(pin.at, pinRadius, pinRadius);
    painter.setPen(QPen(holds ? theme().dimText : theme().panel, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (holds)
        painter.drawPolyline(QPolygonF({{-2.2, 0.2}, {-0.6, 1.8}, {2.2, -1.7}}).translated(pin.at));
    else
        painter.drawLines({QLineF(-2, -2, 2, 2).translated(pin.at), QLineF(-2, 2, 2, -2).translated(pin.at)});
}

double ContractMarks::yOf(double level) const {
    const QCPRange range = _lane.yAxis->range();
    return _lane.yAxis->coordToPixel(std::clamp(level, range.lower, range.upper));
}

} // namespace durative
