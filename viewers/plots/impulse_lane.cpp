#include "viewers/plots/impulse_lane.h"

#include "core/model/events.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {
namespace {

constexpr std::size_t mostEventMarks = 1500;
constexpr double gripPixels = 7;

QPolygonF headShape(EventKind kind, int valence) {
    if (kind == EventKind::Release)
        return QRectF(-1, -5, 2, 10);
    return kind == EventKind::Set ? QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}) : valenceShape(valence);
}

/// A calm or a preset in a take sets many levels at once, and has one mark.
bool isOfManySets(const Event& event) {
    return event.kind == EventKind::Set && event.origin.node == 0 && !event.cause.empty();
}

/// Without its value.
QString nameOf(const Event& event) {
    return isOfManySets(event)                ? toQt(event.cause)
           : event.kind == EventKind::Set     ? toQt(levelName(event.name, event.target))
           : event.kind == EventKind::Release ? toQt(wordsFor(event))
                                              : toQt(event.name);
}

QString describeEvent(const Event& event, const std::string& label) {
    if (isOfManySets(event))
        return nameOf(event);
    QString what = nameOf(event);
    if (event.kind != EventKind::Release)
        what += (event.kind == EventKind::Set ? " = " : " ") + levelText(event.value);
    if (event.kind != EventKind::Set && !event.target.empty())
        what = QObject::tr("%1 from %2").arg(what, toQt(event.target));
    if (event.held)
        what = QObject::tr("%1, held").arg(what);
    return label.empty() ? what : what + ": " + toQt(label);
}

/// As much of it as fits, and at least a letter.
QString startOf(QString text, const QFontMetrics& metrics, int room) {
    for (text.truncate(12); text.size() > 1 && metrics.horizontalAdvance(text) > room;)
        text.chop(1);
    return text;
}

} // namespace

ImpulseLane::ImpulseLane(TimeView& view, Playhead& playhead, QWidget* parent) : Lane(view, playhead, parent) {
    setAccessibleName(tr("Plot: impulses"));
    setLevelRange(0, 1);
}

void ImpulseLane::present(std::shared_ptr<const RunSet> runSet, CharacterColors colors) {
    _marks.clear();
    _bars.clear();
    _runSet = std::move(runSet);
    _holds = holdsAmong(_runSet->script->events);
    _colors = std::move(colors);
    redraw();
}

void ImpulseLane::setStressed(const std::string& person) {
    if (std::exchange(_stressed, person) != person)
        redraw();
}

void ImpulseLane::setSelectionBox(const QRectF& box) {
    _box = box;
    update();
}

void ImpulseLane::setEmptyNote(const QString& note) {
    _emptyNote = note;
    update();
}

ImpulseLane::Grip ImpulseLane::gripAt(QPointF pixel) const {
    if (const Mark* mark = markAt(pixel)) {
        const Event& event = *mark->event;
        const Part part = event.held ? Part::Start : event.kind == EventKind::Release ? Part::Release : Part::Mark;
        return {mark->derivation ? 0 : event.origin.node, part};
    }
    const Bar* bar = barAt(pixel);
    if (!bar || bar->start.derivation)
        return {};
    const bool isOnEnd = !bar->release && pixel.x() >= xOf(toSeconds(_runSet->duration)) - gripPixels;
    return {bar->start.event->origin.node, isOnEnd ? Part::OpenEnd : Part::Bar};
}

std::unordered_set<NodeId> ImpulseLane::eventsIn(const QRectF& box) const {
    std::unordered_set<NodeId> ids;
    for (const Mark& mark : _marks)
        if (!mark.ofTake && !mark.derivation && mark.head.x() >= box.left() && mark.head.x() <= box.right() &&
            mark.head.y() - 5 <= box.bottom())
            ids.insert(mark.event->origin.node);
    return ids;
}

ImpulseLane::Mark ImpulseLane::markOf(const Trigger& trigger) const {
    const bool isSet = trigger.kind == EventKind::Set;
    const Event& event = _runSet->script->events[trigger.event];
    const auto& derivations = _runSet->script->derivations;
    const Derivation* derivation = derivations.empty() ? nullptr : &derivations[trigger.event];
    double share = trigger.kind == EventKind::Release ? 0 : trigger.value;
    if (isSet) {
        const Dimension& dimension = _runSet->character->dimensions[trigger.index];
        share = (trigger.value - dimension.min) / (dimension.max - dimension.min);
    }
    const bool standsBack = !_stressed.empty() && !event.target.empty() && event.target != _stressed;
    return {&event,
            pixelOf(trigger.at, share),
            mixed((isSet ? _colors.dimensions : _colors.impulses)[trigger.index], theme().panel, standsBack ? 0.75 : 0),
            trigger.valence,
            _runSet->isOfTake(trigger, _runSet->chosen),
            derivation && derivation->faculty != Faculty::None ? derivation : nullptr};
}

void ImpulseLane::placeBars() {
    _bars.clear();
    const Script& script = *_runSet->script;
    const Micros from = toMicros(view().from());
    const Micros to = toMicros(view().to());
    for (const HoldEvents& hold : _holds) {
        const Event* release = hold.release ? &script.events[*hold.release] : nullptr;
        if (release && release->at > _runSet->duration)
            release = nullptr;
        const Micros end = release ? release->at : _runSet->live ? to : _runSet->duration;
        if (script.events[hold.impulses.front()].at > to || end < from || _bars.size() == mostEventMarks)
            continue;
        const Mark start = markOf(toTrigger(_runSet->trace().network(), script, hold.impulses.front()));
        const QPointF left(std::max<double>(start.head.x(), laneMarginLeft), start.head.y() - 3);
        _bars.push_back({start, release, {left, QPointF(xOf(toSeconds(std::min(end, to))), left.y() + 6)}});
    }
}

void ImpulseLane::placeMarks() {
    _marks.clear();
    const auto triggers = between(_runSet->trace().triggers(), toMicros(view().from()), toMicros(view().to()));
    for (std::size_t i = 0; i < triggers.size(); i += triggers.size() / mostEventMarks + 1) {
        if (triggers[i].event == Trigger::notScripted)
            continue;
        Mark mark = markOf(triggers[i]);
        if (!_marks.empty() && isOfManySets(*mark.event) && isOfManySets(*_marks.back().event) &&
            _marks.back().event->at == mark.event->at)
            continue;
        if (const auto ended = std::ranges::find(_bars, mark.event, &Bar::release); ended != _bars.end())
            mark.head.setY(ended->start.head.y());
        _marks.push_back(mark);
    }
}

void ImpulseLane::paintMarks(QPainter& painter) {
    if (!_runSet)
        return;
    placeBars();
    placeMarks();
    painter.setRenderHint(QPainter::Antialiasing, _marks.size() < mostEventMarks / 4);
    for (const Bar& bar : _bars)
        paintBar(painter, bar);
    for (const Mark& mark : _marks)
        paintMark(painter, mark);
    for (std::size_t i = 0; i < _marks.size() && axisRect()->height() >= 14; ++i)
        paintLabel(painter, i);
    emit drawn(*_runSet);
}

void ImpulseLane::paintBar(QPainter& painter, const Bar& bar) const {
    painter.fillRect(QRectF(bar.box.bottomLeft(), QPointF(bar.box.right(), axisRect()->bottom())).normalized(),
                     withAlpha(bar.start.color, 0.08));
    painter.fillRect(bar.box, withAlpha(bar.start.color, bar.start.ofTake ? 0.3 : 0.55));
    if (bar.release)
        return;
    painter.setPen(QPen(bar.start.color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{0, -4}, {4, 0}, {0, 4}}).translated(bar.box.right(), bar.start.head.y()));
}

void ImpulseLane::paintLabel(QPainter& painter, std::size_t index) const {
    constexpr int leastLabelPixels = 30;
    constexpr int leastInitialPixels = 5;
    const Mark& mark = _marks[index];
    const Event& event = *mark.event;
    const auto takesRoom = [](const Mark& other) { return other.event->kind != EventKind::Release; };
    if (!takesRoom(mark) && std::ranges::count(_bars, &event, &Bar::release) > 0)
        return;
    const auto next = std::find_if(_marks.begin() + static_cast<std::ptrdiff_t>(index) + 1, _marks.end(), takesRoom);
    const double left = mark.head.x() + 8;
    const int room = static_cast<int>((next != _marks.end() ? next->head.x() - 6 : width()) - left);
    const QString who = event.kind == EventKind::Impulse ? listUpTo(index, &Event::target) : QString();
    const double floor = axisRect()->bottom() - 3;
    painter.setFont(sizedFont(room < leastLabelPixels ? 9 : 11));
    painter.setPen(theme().dimText);
    if (room < leastLabelPixels) {
        if (const int beside = room + 10; !who.isEmpty() && beside >= leastInitialPixels + 3)
            painter.drawText(QPointF(mark.head.x() + 2.5, floor), startOf(who, painter.fontMetrics(), beside));
        return;
    }
    const QString names = listUpTo(index, &Event::name);
    QStringList lines{names.isEmpty() ? nameOf(event) : names, who, shortText(event.label)};
    lines.removeAll({});
    const qsizetype most = height() >= 57 ? 3 : height() >= (who.isEmpty() || event.held ? 44 : 34) ? 2 : 1;
    const bool fitsOneLine = painter.fontMetrics().horizontalAdvance(lines.value(0) + " · " + who) <= room;
    if (lines.size() > most && !who.isEmpty() && (fitsOneLine || most == 1)) {
        lines.removeAt(1);
        lines.front() += " · " + who;
    }
    lines = lines.mid(0, most);
    const double below = std::max(mark.head.y() + (event.held ? 15 : 4), axisRect()->top() + 11.0);
    for (double y = std::min(below, floor - 13.0 * static_cast<double>(lines.size() - 1));
         const QString& line : lines) {
        painter.setPen(&line == &lines.front() ? theme().text : theme().dimText);
        painter.drawText(QPointF(left, y), painter.fontMetrics().elidedText(line, Qt::ElideRight, room));
        y += 13;
    }
}

QString ImpulseLane::listUpTo(std::size_t last, std::string Event::*word) const {
    constexpr std::size_t mostNamed = 8;
    const Event& lastEvent = *_marks[last].event;
    std::vector<const Event*> impulses;
    for (std::size_t i = last + 1; i-- > 0 && _marks[i].event->at == lastEvent.at && last - i < mostNamed;)
        if (_marks[i].event->kind == EventKind::Impulse)
            impulses.push_back(_marks[i].event);
    std::ranges::stable_sort(impulses, std::greater(), &Event::value);
    QStringList words;
    for (const Event* impulse : impulses)
        if (!(impulse->*word).empty())
            words << toQt(impulse->*word);
    words.removeDuplicates();
    return words.join(", ");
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
    const Mark* nearest = nullptr;
    for (const Mark& mark : _marks) {
        const QPointF offset = point - mark.head;
        const bool hits = std::abs(offset.x()) <= gripPixels && offset.y() >= -gripPixels;
        if (hits && (!nearest || offset.manhattanLength() < (point - nearest->head).manhattanLength()))
            nearest = &mark;
    }
    return nearest;
}

const ImpulseLane::Bar* ImpulseLane::barAt(QPointF point) const {
    const auto found = std::find_if(_bars.rbegin(), _bars.rend(), [point](const Bar& bar) {
        return bar.box.adjusted(0, -2, gripPixels, 2).contains(point);
    });
    return found == _bars.rend() ? nullptr : &*found;
}

void ImpulseLane::paintReadout(QPainter& painter) {
    if (_runSet && _runSet->script->events.empty() && !_runSet->character->impulses.empty()) {
        painter.setFont(sizedFont(11));
        painter.setPen(theme().dimText);
        painter.drawText(axisRect()->rect(), Qt::AlignCenter, _emptyNote);
    }
    for (const Bar& bar : _bars)
        if (selected().contains(bar.start.event->origin.node))
            painter.fillRect(bar.box, withAlpha(theme().accent, 0.5));
    for (const Mark& mark : _marks) {
        if (!selected().contains(mark.event->origin.node))
            continue;
        painter.setPen(QPen(theme().accent, 1.5));
        painter.setBrush(theme().panel);
        painter.drawEllipse(mark.head, 7, 7);
        paintMark(painter, mark);
    }
    paintSelectionBox(painter, _box);
    const std::optional<QPointF> pixel = pointer();
    if (const Mark* mark = pixel ? markAt(*pixel) : nullptr)
        paintTag(painter, mark->head + QPointF(2, 11),
                 describeEvent(*mark->event, mark->derivation ? mark->derivation->reason : mark->event->label));
    else if (const Bar* bar = pixel ? barAt(*pixel) : nullptr)
        paintTag(painter, *pixel + QPointF(2, 22),
                 describeEvent(*bar->start.event, {}) + ' ' +
                     (bar->release
                          ? tr("for %1").arg(view().words().inUnits(toSeconds(bar->release->at - bar->start.event->at)))
                          : tr("to the end")));
}

} // namespace durative
