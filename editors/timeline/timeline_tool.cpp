#include "editors/timeline/timeline_tool.h"

#include "core/document/edit/choice_edits.h"
#include "core/document/edit/script_edits.h"

#include "editors/document/editing.h"
#include "editors/timeline/event_menus.h"
#include "editors/timeline/time_drag.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"

namespace durative {
namespace {

/// The elements of the hold that this event is part of, or else itself.
NodeIds wholeHold(const Script* script, NodeId event) {
    if (!script)
        return {event};
    for (const HoldEvents& hold : holdsAmong(script->events)) {
        NodeIds parts;
        for (const std::size_t i : hold.impulses)
            parts.insert(script->events[i].origin.node);
        if (hold.release)
            parts.insert(script->events[*hold.release].origin.node);
        if (parts.contains(event))
            return parts;
    }
    return {event};
}

} // namespace

TimelineTool::TimelineTool(Document& document, Playback& playback, ImpulseLane* lane)
    : QObject(lane), _document(document), _playback(playback), _lane(lane), _gesture(document, lane) {
    lane->installEventFilter(this);
    lane->setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::selectionChanged, this,
            [this] { _lane->setSelected(withOptionContents(_document.root(), _document.selection())); });
    setEnabled(true);
}

void TimelineTool::setEnabled(bool enabled) {
    _enabled = enabled;
    _lane->setEmptyNote(enabled ? tr("No events yet. Double-click here to add one, or press an impulse button.")
                                : tr("No events in this stretch yet. Press an impulse button."));
}

void TimelineTool::offerEvent(Micros time, double intensity, QPoint globalPlace) {
    const Character& character = *_document.character();
    if (character.impulses.empty() && character.dimensions.empty()) {
        emit _document.notice(tr("Add an impulse to the network first."));
        return;
    }
    QMenu* menu = searchableMenu(_lane);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    constexpr double holdPixels = 70;
    const TimeScale& scale = _lane->view().scale();
    const double length = holdPixels * scale.span / std::max(1, _lane->axisRect()->width());
    const double step = std::pow(10.0, std::floor(std::log10(length)));
    offerOrdinaryEvents(*menu, _document, _playback, time, intensity,
                        time + toMicros(std::round(length / step) * step));
    offerActing(*menu, _document, _playback, time);
    offerMindEvents(*menu->addMenu(tr("Tell the mind")), _document, _playback, time);
    menu->popup(globalPlace);
    if (!menu->actions().front()->menu()) // that would open at once, and take the keys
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
    if (event->type() == QEvent::MouseMove) {
        const ImpulseLane::Grip grip = _lane->gripAt(static_cast<QMouseEvent*>(event)->position());
        _lane->setCursor(grip.event == 0 || grip.part == ImpulseLane::Part::Mark ? Qt::ArrowCursor
                         : grip.part == ImpulseLane::Part::Bar                   ? Qt::OpenHandCursor
                                                                                 : Qt::SizeHorCursor);
    }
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
        nudgeEvents(_document, _playback, *direction, key->modifiers());
    else if (key && key->key() == Qt::Key_Escape)
        _document.select({});
    return direction.has_value();
}

void TimelineTool::press(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    const ImpulseLane::Grip grip = _lane->gripAt(pixel);
    const NodeId under = grip.event;
    const bool extends = modifiers & (Qt::ControlModifier | Qt::ShiftModifier);
    NodeIds selection = _document.selection();
    if (under == 0) {
        beginBoxSelection(pixel, extends ? selection : NodeIds());
        return;
    }
    const bool wasSelected = selection.contains(under);
    if (!wasSelected && !extends)
        selection.clear();
    const NodeIds parts =
        grip.part == ImpulseLane::Part::Bar ? wholeHold(playingScript(_document, _playback), under) : NodeIds{under};
    selection.insert(parts.begin(), parts.end());
    _document.select(selection);
    // What a click does to a selected event waits for the release, since a drag must move the whole selection.
    std::erase_if(selection, [&parts](NodeId id) { return parts.contains(id); });
    beginMove(pixel, grip, !wasSelected ? _document.selection() : extends ? selection : parts);
}

void TimelineTool::beginMove(QPointF pixel, ImpulseLane::Grip grip, const NodeIds& afterClick) {
    const std::shared_ptr<const Character> character = _document.character();
    const Script* script = playingScript(_document, _playback);
    const Event* event = script ? findByNode(script->events, grip.event) : nullptr;
    if (!event)
        return;
    // Unless more is selected than its own hold, an end moves by itself.
    const bool isAlone = std::ranges::all_of(
        _document.selection(), [whole = wholeHold(script, grip.event)](NodeId id) { return whole.contains(id); });
    const bool movesEnd = grip.part == ImpulseLane::Part::OpenEnd;
    const TimeDrag drag(*_lane, movesEnd ? script->duration() : event->at);
    const double height = _lane->axisRect()->height();
    const auto move = [=, this, ids = _document.selection()](QPointF, QPointF moved, Qt::KeyboardModifiers modifiers) {
        const bool snaps = modifiers & Qt::ControlModifier;
        const Micros time = drag.timeAfter(moved.x(), snaps ? 25 : 2);
        double higher = -moved.y() / height;
        if (snaps && higher != 0 && event->kind == EventKind::Impulse)
            higher = std::round((event->value + higher) * 10) / 10 - event->value;
        _document.preview([&](TreeEdit& edit) {
            if (grip.part == ImpulseLane::Part::Start && isAlone)
                moveHoldStart(edit, *character, *script, grip.event, time - event->at, higher);
            else if (!movesEnd)
                moveEvents(edit, *character, *script,
                           isAlone && grip.part == ImpulseLane::Part::Release ? NodeIds{grip.event} : ids,
                           time - event->at, higher);
            else if (time < script->duration())
                addRelease(edit, holderOf(edit.root(), grip.event), *event, time);
        });
    };
    beginTimeDrag(_gesture, *_lane, pixel, {tr("Move Events"), move, [this, afterClick](bool dragged) {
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

void TimelineTool::offerEventAt(QPointF pixel) {
    const double intensity = std::clamp(std::round(_lane->yAxis->pixelToCoord(pixel.y()) * 20) / 20, 0.1, 1.0);
    offerEvent(_lane->tidyTimeOf(pixel.x(), 3), intensity, _lane->mapToGlobal(pixel.toPoint()));
}

} // namespace durative
