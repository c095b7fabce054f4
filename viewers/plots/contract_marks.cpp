#include "viewers/plots/contract_marks.h"

#include "core/analysis/contract/wording.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {

std::string ContractMarks::Pin::words() const {
    return expectation ? describe(*expectation) : describe(*ofGroup);
}

QString ContractMarks::Pin::verdict(const TimeWords& times) const {
    return (holds ? QObject::tr("Holds: %1") : QObject::tr("Broken: %1")).arg(times.reworded(toQt(words())));
}

void ContractMarks::Pin::paintHead(QPainter& painter, const QColor& color) const {
    painter.setPen(QPen(holds ? withAlpha(color, 0.8) : theme().danger, 1));
    painter.setBrush(holds ? theme().panel : theme().danger);
    painter.drawEllipse(at, pinRadius, pinRadius);
    painter.setPen(QPen(holds ? theme().dimText : theme().panel, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (holds)
        painter.drawPolyline(QPolygonF({{-2.2, 0.2}, {-0.6, 1.8}, {2.2, -1.7}}).translated(at));
    else
        painter.drawLines({QLineF(-2, -2, 2, 2).translated(at), QLineF(-2, 2, 2, -2).translated(at)});
}

ContractMarks::ContractMarks(const Lane& lane, const LanePlan& plan, const Samples& samples)
    : _lane(lane), _plan(plan), _samples(samples) {
    const RunSet& runSet = *samples.runSet;
    const ShownRun& run = runSet.runs[plan.mainRun(runSet)];
    const Network& network = samples.network();
    for (const Terms::Limit& limit : limitsOf(network, runSet.character->bounds))
        if (const Bound& bound = runSet.character->bounds[limit.bound]; isShown(limit.subject, bound.target))
            _lines.push_back({&bound, limit.subject, limit.direction, lane.yOf(limit.level)});

    for (const ExpectationResult& finding : run.verdict.findings)
        if (const Terms::Expected& demand = finding.demand; !demand.ofState)
            addPin({.expectation = &runSet.script->expectations[demand.expectation],
                    .node = network.numberOf(demand.subject),
                    .person = personOf(demand.name),
                    .time = demand.at,
                    .holds = finding.holds,
                    .range = demand.fires ? std::nullopt : std::optional(demand.range)},
                   finding.value);
    for (const MindExpectationResult& finding : run.verdict.mindExpectations)
        if (const MindExpectation& expected = run.script->mindExpectations[finding.mindExpectation];
            expected.kind == MindExpectationKind::Group)
            addPin({.ofGroup = &expected,
                    .node = network.findNode(expected.name).value_or(0),
                    .person = expected.target,
                    .time = expected.at,
                    .holds = finding.holds,
                    .range = Interval{expected.min.value_or(-HUGE_VAL), expected.max.value_or(HUGE_VAL)}},
                   finding.value);
}

const ContractMarks::Pin* ContractMarks::pinAmong(const std::vector<Pin>& pins, QPointF pixel) {
    const auto distance = [pixel](const Pin& pin) { return QLineF(pin.at, pixel).length(); };
    const auto nearest = std::ranges::min_element(pins, {}, distance);
    return nearest != pins.end() && distance(*nearest) <= pinRadius + 1 ? &*nearest : nullptr;
}

bool ContractMarks::isShown(std::size_t node, std::string_view person) const {
    return _plan.has(node) && _samples.shown[node] && _samples.showsPerson(person);
}

std::string ContractMarks::personOf(const std::string& level) const {
    return splitLevelName(level, *_samples.runSet->character).second;
}

void ContractMarks::addPin(Pin pin, double level) {
    const double x = _lane.xOf(toSeconds(pin.time));
    if (!isShown(pin.node, pin.person) || !_lane.isInView(x) || _pins.size() == mostPins)
        return;
    if (pin.range) {
        pin.at = {x, _lane.yOf(std::clamp(level, pin.range->low, pin.range->high))};
    } else { // that of an activation stands before its spike, clear of the + and of others at the same time
        pin.at = {x - 9, _lane.yOf(_samples.network().nodeOf(pin.node).threshold.value_or(0))};
        while (!_pins.empty() && QLineF(_pins.back().at, pin.at).length() < 2 * pinRadius)
            pin.at.setX(_pins.back().at.x() - 2 * pinRadius - 1);
    }
    _pins.push_back(std::move(pin));
}

std::vector<QRectF> ContractMarks::paint(QPainter& painter, const CharacterColors& colors) const {
    paintViolations(painter);
    for (const Line& line : _lines)
        paintLine(painter, line, colors.ofNode(line.node));
    std::vector<QRectF> taken;
    taken.reserve(_lines.size() + _pins.size());
    for (const Line& line : _lines)
        taken.push_back(paintTag(painter, line, colors.ofNode(line.node)));
    for (const Pin& pin : _pins) {
        if (pin.range) { // a whisker over the levels that would do
            painter.setPen(QPen(withAlpha(colors.ofNode(pin.node), 0.7), 2, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(QLineF(pin.at.x(), _lane.yOf(pin.range->low), pin.at.x(), _lane.yOf(pin.range->high)));
        }
        pin.paintHead(painter, colors.ofNode(pin.node));
        taken.emplace_back(pin.at - QPointF(pinRadius, pinRadius), pin.at + QPointF(pinRadius, pinRadius));
    }
    return taken;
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
                !_plan.has(_samples.network().numberOf(violation.limit.subject)) ||
                !_samples.showsPerson(personOf(violation.limit.name)))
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

QRectF ContractMarks::paintTag(QPainter& painter, const Line& line, const QColor& color) const {
    const QRect area = _lane.axisRect()->rect();
    const bool up = line.direction == Direction::Up;
    painter.setFont(sizedFont(10));
    const QString name = toQt(levelName(line.bound->dimension, line.bound->target));
    const QString text = painter.fontMetrics().elidedText(name, Qt::ElideRight, 90) + (up ? " ≤ " : " ≥ ") +
                         axisText(up ? *line.bound->max : *line.bound->min);
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, 13);
    tag.moveCenter({area.right() - tag.width() / 2, line.y});
    // Tags of near lines stand side by side.
    for (const Line* other = _lines.data(); other != &line; ++other)
        if (std::abs(other->y - line.y) < tag.height())
            tag.translate(other->bound->target.empty() ? -110 : -135, 0);
    paintBoxed(painter, tag, text, theme().text, theme().panel, 3, QPen(withAlpha(color, 0.85), 1));
    return tag;
}

} // namespace durative
