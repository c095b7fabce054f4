#pragma once

#include "editors/document/document.h"
#include <QActionGroup>

class QMainWindow;

namespace durative {

/// While it lives, a window keeps only the commands that an operator needs, and its document refuses edits.
class EditLock {
public:
    EditLock(QMainWindow& window, Document& document);
    ~EditLock();
    EditLock(const EditLock&) = delete;
    EditLock& operator=(const EditLock&) = delete;

private:
    void lock(QAction* action);

    QMainWindow& _window;
    Document& _document;
    /// A disabled group overrides its actions' own state, and gives that back.
    QActionGroup _ungrouped{nullptr};
    QList<QActionGroup*> _groups;
    QList<QWidget*> _widgets;
};

} // namespace durative
