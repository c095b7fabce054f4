#include "editors/pad/button_keys.h"

#include <QtWidgets>

namespace durative {

void ButtonKeys::assign(std::map<int, QPointer<PadButton>> buttons, bool beginsLines) {
    _buttons = std::move(buttons);
    _beginsLines = beginsLines;
    if (_buttons.empty())
        qApp->removeEventFilter(this);
    else
        qApp->installEventFilter(this);
}

bool ButtonKeys::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease) ||
        !watched->isWidgetType())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const auto found = _buttons.find(key.key());
    PadButton* button = found == _buttons.end() ? nullptr : found->second.data();
    if (!button || !button->isVisible() || static_cast<QWidget*>(watched)->window() != button->window() ||
        (!button->isDown() && (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier) || isForTyping(key))))
        return false;
    if (type != QEvent::ShortcutOverride && !key.isAutoRepeat())
        button->setPushed(type == QEvent::KeyPress);
    event->accept();
    return true;
}

bool ButtonKeys::isForTyping(const QKeyEvent& key) const {
    const auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    const bool edits = !key.text().isEmpty() || key.key() == Qt::Key_Left || key.key() == Qt::Key_Right;
    return field && edits &&
           (!_beginsLines || !field->text().isEmpty() || (!key.text().isEmpty() && key.text().front().isLetter()));
}

} // namespace durative
