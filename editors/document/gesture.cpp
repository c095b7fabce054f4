#include "editors/document/gesture.h"

#include <QMouseEvent>
#include <QWidget>

namespace durative {

Gesture::Gesture(Document& document, QWidget* widget) : _document(document), _widget(widget) {
    // After an open or a reload, the ids that the handlers hold mean other elements.
    connect(&document, &Document::synchronised, this, [this] { end(false); });
}

void Gesture::begin(QPointF at, Handlers handlers) {
    end(true);
    _start = at;
    _dragged = false;
    _handlers = std::move(handlers);
    _widget->installEventFilter(this);
}

bool Gesture::eventFilter(QObject*, QEvent* event) {
    constexpr double leastDragPixels = 3;
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (isKey) { // no command may run on a half-made change
        event->accept();
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            end(false);
        return true;
    }
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate)
        end(true);
    if (event->type() == QEvent::Wheel || event->type() == QEvent::MouseButtonPress)
        return event->type() == QEvent::Wheel || static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton;
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;

    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (!(mouse->buttons() & Qt::LeftButton)) {
        end(true);
        return true;
    }
    QPointF moved = mouse->position() - _start;
    _dragged = _dragged || moved.manhattanLength() >= leastDragPixels;
    if (mouse->modifiers() & Qt::ShiftModifier)
        moved = std::abs(moved.x()) >= std::abs(moved.y()) ? QPointF(moved.x(), 0) : QPointF(0, moved.y());
    if (_dragged)
        _handlers->move(mouse->position(), moved, mouse->modifiers());
    _widget->update();
    return true;
}

void Gesture::end(bool commit) {
    const std::optional<Handlers> handlers = std::exchange(_handlers, std::nullopt);
    if (!handlers)
        return;
    _widget->removeEventFilter(this);
    if (!commit)
        _document.cancelPreview();
    else if (!handlers->commitsItself)
        _document.commitPreview(handlers->name);
    if (commit && handlers->finish)
        handlers->finish(_dragged);
    if (handlers->cleanUp)
        handlers->cleanUp();
    _widget->update();
}

} // namespace durative
