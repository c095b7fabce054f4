#include "editors/timeline/block_tool.h"
#include "core/document/edit/choice_edits.h"
#include "core/document/edit/script_edits.h"
#include "core/formats/export/line_recordings.h"
#include "editors/document/editing.h"
#include "editors/face/recordings.h"
#include "editors/timeline/event_menus.h"
#include "editors/timeline/time_drag.h"
#include "viewers/plots/block_lane.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

BlockTool::BlockTool(Document& document, Playback& playback, BlockLane* lane, Adds adds,
                     std::function<bool()> isEnabled)
    : QObject(lane), _document(document), _playback(playback), _lane(lane), _adds(adds),
      _isEnabled(std::move(isEnabled)), _gesture(document, lane) {
    lane->installEventFilter(this);
    lane->setAcceptDrops(adds == Adds::Lines);
    lane->setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::selectionChanged, this,
            [this] { _lane->setSelected(withOptionContents(_document.root(), _document.selection())); });
}

bool BlockTool::takeSound(QDropEvent& drag) {
    const QStringList paths = localFiles(*drag.mimeData());
    if (!_isEnabled() || paths.size() != 1 || !isSoundFile(nativePath(paths.front())))
        return false;
    drag.acceptProposedAction();
    if (drag.type() == QEvent::Drop) {
        _document.select({_lane->blockAt(drag.position())});
        useRecording(_document, _playback, timeAt(drag.position()), paths.front());
    }
    return true;
}

bool BlockTool::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::DragEnter || event->type() == QEvent::DragMove || event->type() == QEvent::Drop)
        return takeSound(*static_cast<QDropEvent*>(event));
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (!_isEnabled() || mouse->button() != Qt::LeftButton || startsPan(*mouse))
            return false;
        const NodeId block = _lane->blockAt(mouse->position());
        const bool adds = block == 0 && event->type() == QEvent::MouseButtonDblClick;
        if (adds && _adds == Adds::MindEvents)
            offerMenu(mouse->pos());
        else if (adds)
            addLineToScript(_document, _playback, timeAt(mouse->position()));
        else if (block != 0)
            grab(block, *mouse);
        return adds || block != 0;
    }
    if (event->type() == QEvent::ContextMenu && _isEnabled()) {
        const auto* request = static_cast<QContextMenuEvent*>(event);
        const NodeId block = _lane->blockAt(request->pos());
        if (block == 0)
            offerMenu(request->pos());
        else if (!_document.selection().contains(block))
            _document.select({block});
        return block == 0;
    }
    const auto* key = event->type() == QEvent::KeyPress && _isEnabled() ? static_cast<QKeyEvent*>(event) : nullptr;
    const auto direction = key ? arrowDirection(key->key()) : std::nullopt;
    if (direction)
        nudgeEvents(_document, _playback, {direction->x(), 0}, key->modifiers());
    return direction.has_value();
}

Micros BlockTool::timeAt(QPointF pixel) const {
    return _lane->tidyTimeOf(pixel.x(), 3);
}

void BlockTool::grab(NodeId block, const QMouseEvent& press) {
    NodeIds selection = _document.selection();
    if (!selection.contains(block) && !(press.modifiers() & (Qt::ControlModifier | Qt::ShiftModifier)))
        selection.clear();
    selection.insert(block);
    _document.select(selection);
    const Script* script = playingScript(_document, _playback);
    if (!script || findByNode(_document.character()->replies, block)) // the character chooses when it replies
        return;
    const auto move = [this, script, selection, character = _document.character(),
                       drag = TimeDrag(*_lane, toMicros(_lane->timeOf(press.position().x())))](QPointF, QPointF moved,
                                                                                               Qt::KeyboardModifiers) {
        const Micros later = drag.shiftAfter(moved.x(), 2);
        _document.preview([&](TreeEdit& edit) { moveEvents(edit, *character, *script, selection, later, 0); });
    };
    beginTimeDrag(_gesture, *_lane, press.position(), {tr("Move Events"), move});
}

void BlockTool::offerMenu(QPoint pixel) {
    auto* menu = new QMenu(_lane);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    (_adds == Adds::Lines ? offerActing : offerMindEvents)(*menu, _document, _playback, timeAt(pixel));
    menu->popup(_lane->mapToGlobal(pixel));
}

} // namespace durative
