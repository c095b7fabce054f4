#include "viewers/plots/impulse_lane.h"

#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {
namespace {

constexpr std::size_t mostEventMarks = 1500;

QPolygonF headShape(EventKind kind, int valence) {
    return kind == EventKind::Set ? QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}) : valenceShape(valence);
}

/// A calm or a preset in a take sets many levels at once, and has one mark.
bool isOfManySets(const Event& event) {
    return event.kind == EventKind::Set && event.origin.node == 0 && !event.cause.empty();
}

QString describeEvent(const Event& event) {
    if (isOfManySets(event))
        return toQt(event.cause);
    const QString what = toQt(event.name) + (event.kind == EventKind::Set ? " = " : " ") + levelText(event.value);
    return event.label.empty() ? what : what + ": " + toQt(event.label);
}

} // namespace

ImpulseLane::ImpulseLane(TimeView& view, Playhead& playhead, QWidget* parent) : Lane(view, playhead, parent) {
    setAccessibleName(tr("Plot: impulses"));
    setLevelRange(0, 1);
}

void ImpulseLane::present(std::shared_ptr<const RunSet> runSet, CharacterColors colors) {
    _marks.clear();
    _runSet = std::move(runSet);
    _colors = std::move(colors);
    redraw();
}

void ImpulseLane::setSelected(std::unordered_set<NodeId> selected) {
    _selected = std::move(selected);
    update();
}

void ImpulseLane::setSelectionBox(const QRectF& box) {
    _box = box;
    update();
}

void ImpulseLane::setEmptyNote(const QString& note) {
    _emptyNote = note;
    update();
}

NodeId ImpulseLane::eventAt(QPointF pixel) const {
    const Mark* mark = markAt(pixel);
    return mark && !mark->derivation ? mark->event->origin.node : 0;
}

std::unordered_set<NodeId> ImpulseLane::eventsIn(const QRectF& box) const {
    std::unordered_set<NodeId> ids;
    for (const Mark& mark : _marks)
        if (!mark.ofTake && !mark.derivation && mark.head.x() >= box.left() && mark.head.x() <= box.right() &&
            mark.head.y() - 5 <= box.bottom())
            ids.insert(mark.event->origin.node);
    return ids;
}

void ImpulseLane::placeMarks() {
    _marks.clear();
    const auto triggers = between(_runSet->trace().triggers(), toMicros(view().from()), toMicros(view().to()));
    for (std::size_t i = 0; i < triggers.size(); i += triggers.size() / mostEventMarks + 1) {
        const Trigger& trigger = triggers[i];
        if (trigger.event == Trigger::notScripted)
            continue;
        const bool isSet = trigger.kind == EventKind::Set;
        const Event& event = _runSet->script->events[trigger.event];
        if (!_marks.empty() && isOfManySets(event) && isOfManySets(*_marks.back().event) &&
            _marks.back().event->at == event.at)
            continue;
        const auto& derivations = _runSet->script->derivations;
        const Derivation* derivation = derivations.empty() ? nullptr : &derivations[trigger.event];
        double share = trigger.value;
        if (isSet) {
            const Dimension& dimension = _runSet->character->dimensions[trigger.index];
            share = (trigger.value - dimension.min) / (dimension.max - dimension.min);
        }
        _marks.push_back({&event,
                          {xOf(toSeconds(trigger.at)), yAxis->coordToPixel(share)},
                          (isSet ? _colors.dimensions : _colors.impulses)[trigger.index],
                          trigger.valence,
                          _runSet->isOfTake(trigger, _runSet->chosen),
                          derivation && derivation->faculty != Faculty::None ? derivation : nullptr});
    }
}

void ImpulseLane::paintMarks(QPainter& painter) {
    if (!_runSet)
        return;
    placeMarks();
    painter.setRenderHint(QPainter::Antialiasing, _marks.size() < mostEventMarks / 4);
    painter.setFont(sizedFont(11));
    for (const Mark& mark : _marks)
        paintMark(painter, mark);

    painter.setPen(theme().dimText);
    for (std::size_t i = 0; i < _marks.size(); ++i) {
        constexpr int leastLabelPixels = 30;
        const Mark& mark = _marks[i];
        const double left = mark.head.x() + 8;
        const int room = static_cast<int>((i + 1 < _marks.size() ? _marks[i + 1].head.x() - 6 : width()) - left);
        if (room < leastLabelPixels || axisRect()->height() < 14)
            continue;
        const QString name = namesUpTo(i);
        const QString label = toQt(mark.event->label).left(200).simplified();
        const auto write = [&](const QString& text, double y) {
            painter.drawText(QPointF(left, y), painter.fontMetrics().elidedText(text, Qt::ElideRight, room));
        };
        const double floor = axisRect()->bottom() - 3;
        const bool twoLines = !label.isEmpty() && height() >= 44;
        const double y = std::min(std::max(mark.head.y() + 4, axisRect()->top() + 11.0), floor - (twoLines ? 13 : 0));
        painter.setPen(theme().text);
        write(name, y);
        painter.setPen(theme().dimText);
        if (twoLines)
            write(label, y + 13);
    }
    emit drawn(*_runSet);
}

QString ImpulseLane::namesUpTo(std::size_t last) const {
    constexpr std::size_t mostNamed = 8;
    const Event& lastEvent = *_marks[last].event;
    std::vector<const Event*> impulses;
    for (std::size_t i = last + 1; i-- > 0 && _marks[i].event->at == lastEvent.at && last - i < mostNamed;)
        if (_marks[i].event->kind == EventKind::Impulse)
            impulses.push_back(_marks[i].event);
    std::ranges::stable_sort(impulses, std::greater(), &Event::value);
    QStringList names;
    for (const Event* impulse : impulses)
        names << toQt(impulse->name);
    return names.isEmpty() ? toQt(isOfManySets(lastEvent) ? lastEvent.cause : lastEvent.name) : names.join(", ");
}

void ImpulseLane::paintMark(QPainter& painter, const Mark& mark) const {
    painter.setPen(QPen(mark.color, 1.5, mark.derivation ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
    if (mark.event->kind == EventKind::Impulse)
        painter.drawLine(QPointF(mark.head.x(), axisRect()->bottom()), mark.head);
    painter.setPen(QPen(mark.color, 1.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(mark.ofTake ? theme().panel : mark.color);
    painter.drawPolygon(headShape(mark.event->kind, mark.valence).translated(mark.head));
}

const ImpulseLane::Mark* ImpulseLane::markAt(QPointF point) const {
    constexpr double reachPixels = 7;
    const Mark* nearest = nullptr;
    for (const Mark& mark : _marks) {
        const QPointF offset = point - mark.head;
        const bool hits = std::abs(offset.x()) <= reachPixels && offset.y() >= -reachPixels;
        if (hits && (!nearest || offset.manhattanLength() < (point - nearest->head).manhattanLength()))
            nearest = &mark;
    }
    return nearest;
}

void ImpulseLane::paintReadout(QPainter& painter) {
    if (_runSet && _runSet->script->events.empty() && !_runSet->character->impulses.empty()) {
        painter.setFont(sizedFont(11));
        painter.setPen(theme().dimText);
        painter.drawText(axisRect()->rect(), Qt::AlignCenter, _emptyNote);
    }
    for (const Mark& mark : _marks) {
        if (!_selected.contains(mark.event->origin.node))
            continue;
        painter.setPen(QPen(theme().accent, 1.5));
        painter.setBrush(theme().panel);
        painter.drawEllipse(mark.head, 7, 7);
        paintMark(painter, mark);
    }
    paintSelectionBox(painter, _box);
    if (const Mark* mark = pointer() ? markAt(*pointer()) : nullptr)
        paintTag(painter, mark->head + QPointF(2, 11),
                 mark->derivation
                     ? describeEvent(
                           {.name = mark->event->name, .value = mark->event->value, .label = mark->derivation->reason})
                     : describeEvent(*mark->event));
}

} // namespace durative
