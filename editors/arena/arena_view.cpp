#include "editors/arena/arena_view.h"

#include "viewers/arena/thing_painter.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QtWidgets>
#include <glm/common.hpp>

namespace durative {

ArenaView::ArenaView(Document& document, ArenaSession& session) : _session(session), _gesture(document, this) {
    setAccessibleName(tr("Arena"));
    setAccessibleDescription(tr("Page Down selects the next thing. Arrows move it, or walk once you have stepped in."));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 100);
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&session, &ArenaSession::replayChanged, this, [this] {
        if (!_gesture.isActive())
            _held.reset();
        update();
    });
    connect(&session, &ArenaSession::selectionChanged, this, repaint);
    connect(&session.playhead(), &Playhead::moved, this, repaint);
}

WorldFrame ArenaView::frame() const {
    return {_session.replay()->stepAt(0).size, QRectF(rect()).adjusted(8, 8, -8, -8)};
}

Snapshot ArenaView::shownView() const {
    Snapshot view = _session.replay()->viewAt(_session.playhead().time());
    for (ThingView& thing : view.things)
        if (_held && thing.id == _session.selected())
            thing.at = *_held;
    return view;
}

void ArenaView::selectNext(int direction) {
    std::vector<ThingId> ids;
    for (const int rank : {0, 1, 2})
        for (const ThingView& thing : _session.replay()->stepAt(_session.playhead().time()).things)
            if ((thing.kind == ThingKind::Agent ? 0 : isCreature(thing.kind) ? 1 : 2) == rank)
                ids.push_back(thing.id);
    const auto place = std::ranges::find(ids, _session.selected()) - ids.begin();
    if (const auto count = std::ssize(ids); count > 0)
        _session.select(ids[place == count ? 0 : (place + direction + count) % count]);
}

bool ArenaView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Delete) {
        event->accept(); // here it is about the world, not the network
        return true;
    }
    return QWidget::event(event);
}

void ArenaView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    if (!_session.replay())
        return;
    paintWorld(painter, frame(),
               {*_session.replay(), _session.playhead().time(), shownView(), _session.followed(), _session.selected(),
                _session.ghost().get()});
}

void ArenaView::mousePressEvent(QMouseEvent* press) {
    if (press->button() != Qt::LeftButton || !_session.replay())
        return;
    const Snapshot view = shownView();
    const ThingView* thing = frame().thingAt(view, press->position());
    if (!thing)
        return _session.player() ? walkTo(frame().spotOf(press->position())) : _session.select(noThing);
    const ThingId id = thing->id;
    _session.markSelected(id);
    _gesture.begin(press->position(),
                   {.move =
                        [this, from = frame().pixelOf(thing->at)](QPointF, QPointF moved, Qt::KeyboardModifiers) {
                            _held = frame().spotOf(from + moved);
                            update();
                        },
                    .finish =
                        [this, id](bool dragged) {
                            if (dragged && _held)
                                _session.intervene({.kind = InterventionKind::Move, .thing = id, .spot = *_held});
                            else
                                _session.select(id);
                        },
                    .cleanUp =
                        [this] {
                            if (!_session.isRunning()) // else it stays in place until the run has it there
                                _held.reset();
                            update();
                        }});
}

void ArenaView::contextMenuEvent(QContextMenuEvent* request) {
    if (!_session.replay())
        return;
    const Snapshot view = shownView();
    const bool byMouse = request->reason() == QContextMenuEvent::Mouse;
    const ThingView* thing = byMouse ? frame().thingAt(view, request->pos()) : findThing(view, _session.selected());
    QMenu menu(this);
    if (!thing) {
        offerThings(menu, _session, frame().spotOf(request->pos()));
    } else {
        const ThingId id = thing->id;
        if (thing->kind == ThingKind::Agent)
            for (const std::string& deed : _session.replay()->setup().design->deeds)
                menu.addAction(plainMenuText(capitalised(toQt(deed + ' ' + thing->name))), this,
                               [this, deed, id] { _session.doDeed(deed, id); });
        menu.addAction(tr("Remove"), this,
                       [this, id] { _session.intervene({.kind = InterventionKind::Remove, .thing = id}); });
    }
    menu.exec(request->globalPos());
}

void ArenaView::keyPressEvent(QKeyEvent* press) {
    const std::optional<QPointF> arrow = arrowDirection(press->key());
    const ThingView* selected = _session.thing(_session.selected());
    if (arrow && _session.player() && !(press->modifiers() & Qt::ShiftModifier)) {
        if (_arrowsDown.insert(press->key()).second)
            steerByKeys();
    } else if (arrow && selected) {
        const Spot to = frame().spotOf(frame().pixelOf(selected->at) + *arrow * frame().ground().width() / 30);
        _session.intervene({.kind = InterventionKind::Move, .thing = selected->id, .spot = to});
    } else if (press->key() == Qt::Key_Delete && selected) {
        _session.intervene({.kind = InterventionKind::Remove, .thing = selected->id});
    } else {
        QWidget::keyPressEvent(press);
    }
}

void ArenaView::keyReleaseEvent(QKeyEvent* release) {
    if (!release->isAutoRepeat() && _arrowsDown.erase(release->key()) > 0)
        steerByKeys();
}

void ArenaView::focusOutEvent(QFocusEvent*) {
    if (!std::exchange(_arrowsDown, {}).empty())
        steerByKeys();
}

void ArenaView::walkTo(Spot spot) {
    _session.intervene({.kind = InterventionKind::Walk, .spot = spot});
    _session.playhead().setPlaying(true);
}

void ArenaView::steerByKeys() {
    const ThingView* player = _session.player();
    if (!player)
        return;
    Spot direction{};
    for (const int key : _arrowsDown) {
        const QPointF arrow = arrowDirection(key).value_or(QPointF());
        direction += Spot(arrow.x(), arrow.y());
    }
    const Spot size = _session.replay()->stepAt(0).size;
    double reach = std::max(size.x, size.y); // to the first wall ahead, or along one that it is at
    for (const int axis : {0, 1})
        if (const double room = direction[axis] > 0 ? size[axis] - player->at[axis] : player->at[axis];
            direction[axis] != 0 && room > 2 * player->radius)
            reach = std::min(reach, room);
    walkTo(glm::clamp(player->at + direction * reach, Spot(), size));
}

void offerThings(QMenu& menu, ArenaSession& session, std::optional<Spot> spot) {
    const auto offer = [&](const std::string& text, ThingKind kind, const std::string& role) {
        menu.addAction(plainMenuText(capitalised(toQt(text))), &session, [&session, spot, kind, role] {
            session.intervene({.what = kind,
                               .spot = spot.value_or(freeSpot(session.replay()->stepAt(session.playhead().time()))),
                               .name = role});
        });
    };
    const ArenaDesign& design = *session.replay()->setup().design;
    const std::string verb = spot ? "Add " : "";
    for (const ThingKind kind : design.placeable) {
        if (kind == ThingKind::Agent)
            for (const Role& role : design.roles)
                offer(verb + "agent: " + role.name, kind, role.name);
        else if (kind != ThingKind::Player)
            offer(verb + std::string(thingKindNames[static_cast<std::size_t>(kind)]), kind, {});
    }
    if (spot)
        offer("Step in here", ThingKind::Player, {});
}

} // namespace durative
