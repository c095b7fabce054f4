#pragma once

#include <QKeyEvent>

namespace durative {

inline bool isReturnKey(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

inline bool isDeleteKey(const QKeyEvent& key) {
    return key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
}

/// Whether a field is being asked if it wants Undo or Redo for itself.
inline bool offersUndoKey(const QEvent& event) {
    const auto* key = event.type() == QEvent::ShortcutOverride ? static_cast<const QKeyEvent*>(&event) : nullptr;
    return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

} // namespace durative
