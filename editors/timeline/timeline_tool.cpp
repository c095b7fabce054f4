#include "editors/timeline/timeline_tool.h"

#include "core/document/edit/script_edits.h"

#include "editors/document/editing.h"
#include "editors/timeline/event_menus.h"
#include "editors/timeline/time_steps.h"
#include "viewers/plots/impulse_lane.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"

namespace durative {

TimelineTool::TimelineTool(Document& document, Playback& playback, ImpulseLane* lane)
    : QObject(lane), _document(document), _playback(playback), _lane(lane), _gesture(document, lane) {
    lane->installEventFilter(this);
    lane->setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::selectionChanged, this, [this] { _lane->setSelected(_document.selection()); });
    setEnabled(true);
}

void TimelineTool::setEnabled(bool enabled) {
    _enabled = enabled;
    _lane->setEmptyNote(enabled
                            ? tr("No events yet. Double-click here to add one, or press an impulse button.")
                            : tr("Nothing has happened since the start or the last reload. Press an impulse button."));
}

void TimelineTool::offerEvent(Micros time, double intensity, QPoint globalPlace) {
    const Character& character = *_document.character();
    if (character.impulses.empty() && character.dimensions.empty()) {
        emit _document.notice(tr("Add an impulse to the network first."));
        return;
    }
    QMenu* menu = searchableMenu(_lane);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [this](QMenu* into, const Event& event) {
        durative::offerEvent(*into, toQt(event.name), _document, _playback, event);
    };
    for (const Impulse& impulse : character.impulses)
        offer(menu, {.at = time, .name = impulse.name, .value = intensity});
    menu->addSeparator();
    QMenu* sets = menu->addMenu(tr("Set a level"));
    for (const Dimension& dimension : character.dimensions)
        offer(sets, {.kind = EventKind::Set,
                     .at = time,
                     .name = dimension.name,
                     .value = std::lerp(dimension.min, dimension.max, intensity)});
    sets->setEnabled(!sets->isEmpty());
    offerActing(*menu, _document, _playback, time);
    offerMindEvents(*menu->addMenu(tr("Tell the mind")), _document, _playback, time);
    menu->popup(globalPlace);
    menu->setActiveAction(menu->actions().front());
}

void TimelineTool::selectAll() {
    NodeIds ids;
    const auto take = [&ids](const auto& items) {
        for (const auto& item : items)
            ids.insert(item.origin.node);
    };
    if (const Script* script = playingScript(_document, _playback)) {
        take(script->events);
        take(script->lines);
        take(script->poses);
    }
    _document.select(ids);
}

bool TimelineTool::eventFilter(QObject*, QEvent* event) {
    if (!_enabled)
        return false;
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (mouse->button() != Qt::LeftButton || startsPan(*mouse))
            return false;
        if (event->type() == QEvent::MouseButtonDblClick && _lane->eventAt(mouse->position()) == 0)
            offerEventAt(mouse->position());
        else
            press(mouse->position(), mouse->modifiers());
        return true;
    }
    if (event->type() == QEvent::ContextMenu) {
        const QPoint pixel = static_cast<QContextMenuEvent*>(event)->pos();
        const NodeId under = _lane->eventAt(pixel);
        if (under == 0)
            offerEventAt(pixel);
        else if (!_document.selection().contains(under))
            _document.select({under});
        return under == 0;
    }
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const auto direction = key ? arrowDirection(key->key()) : std::nullopt;
    if (direction)
        nudge(*direction, key->modifiers() & Qt::ShiftModifier);
    else if (key && key->key() == Qt::Key_Escape)
        _document.select({});
    return direction.has_value();
}

void TimelineTool::press(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    const NodeId under = _lane->eventAt(pixel);
    const bool extends = modifiers & (Qt::ControlModifier | Qt::ShiftModifier);
    NodeIds selection = _document.selection();
    if (under == 0) {
        beginBoxSelection(pixel, extends ? selection : NodeIds());
        return;
    }
    const bool wasSelected = selection.contains(under);
    if (!wasSelected && !extends)
        selection.clear();
    selection.insert(under);
    _document.select(selection);
    // What a click does to a selected event waits for the release, since a drag must move the whole selection.
    selection.erase(under);
    beginMove(pixel, under, !wasSelected ? _document.selection() : extends ? selection : NodeIds{under});
}

void TimelineTool::beginMove(QPointF pixel, NodeId grabbed, const NodeIds& afterClick) {
    const std::shared_ptr<const Character> character = _document.character();
    const Script* script = playingScript(_document, _playback);
    const Event* event = script ? findByNode(script->events, grabbed) : nullptr;
    if (!event)
        return;
    // The lane may rescale under the drag, as a script without a duration grows.
    const double secondsAPixel = _lane->timeOf(1) - _lane->timeOf(0);
    const double fineStep = timeStep(*_lane, 2);
    const double snapStep = timeStep(*_lane, 25);
    const double height = _lane->axisRect()->height();
    const auto move = [=, this, ids = _document.selection()](QPointF, QPointF moved, Qt::KeyboardModifiers modifiers) {
        const bool snaps = modifiers & Qt::ControlModifier;
        const Micros later = moved.x() == 0 ? 0
                                            : roundedTime(toSeconds(event->at) + moved.x() * secondsAPixel,
                                                          snaps ? snapStep : fineStep) -
                                                  event->at;
        double higher = -moved.y() / height;
        if (snaps && higher != 0 && event->kind == EventKind::Impulse)
            higher = std::round((event->value + higher) * 10) / 10 - event->value;
        _document.preview([&](TreeEdit& edit) { moveEvents(edit, *character, *script, ids, later, higher); });
    };
    _gesture.begin(pixel, {tr("Move Events"), move, [this, afterClick](bool dragged) {
                               if (!dragged)
                                   _document.select(afterClick);
                           }});
}

void TimelineTool::beginBoxSelection(QPointF pixel, const NodeIds& kept) {
    _document.select(kept);
    const auto move = [=, this](QPointF at, QPointF, Qt::KeyboardModifiers) {
        const QRectF box = QRectF(pixel, at).normalized();
        NodeIds ids = _lane->eventsIn(box);
        ids.insert(kept.begin(), kept.end());
        _lane->setSelectionBox(box);
        _document.select(ids);
    };
    const auto finish = [=, this](bool dragged) {
        if (!dragged)
            _playback.playhead().seek(toMicros(_lane->timeOf(pixel.x())));
    };
    _gesture.begin(pixel, {{}, move, finish, [this] { _lane->setSelectionBox({}); }});
}

void TimelineTool::nudge(QPointF direction, bool far) {
    const std::shared_ptr<const Character> character = _document.character();
    if (const Script* script = playingScript(_document, _playback)) {
        _document.edit(tr("Nudge Events"), [&](TreeEdit& edit) {
            moveEvents(edit, *character, *script, _document.selection(), toMicros(direction.x() * (far ? 1 : 0.1)),
                       -direction.y() * (far ? 0.1 : 0.01));
        });
    }
}

void TimelineTool::offerEventAt(QPointF pixel) {
    const double intensity = std::clamp(std::round(_lane->yAxis->pixelToCoord(pixel.y()) * 20) / 20, 0.1, 1.0);
    offerEvent(roundedTime(_lane->timeOf(pixel.x()), timeStep(*_lane, 3)), intensity,
               _lane->mapToGlobal(pixel.toPoint()));
}

} // namespace durative
