#include "app/studio/edit_lock.h"
#include "editors/stage/remote_panel.h"
#include <QtWidgets>

namespace durative {

EditLock::EditLock(QMainWindow& window, Document& document) : _window(window), _document(document) {
    document.setLocked(true);
    window.setAcceptDrops(false);
    _ungrouped.setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    for (QAction* menu : window.menuBar()->actions())
        lock(menu);
    _ungrouped.setEnabled(false);
    for (QWidget* picker : window.findChild<QToolBar*>()->findChildren<QComboBox*>())
        _widgets << picker;
    const auto* remote = window.findChild<RemotePanel*>();
    for (QWidget* control : remote->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!qobject_cast<QFrame*>(control)) // its labels and its log stay readable
            _widgets << control;
    for (QWidget* widget : _widgets)
        widget->setEnabled(false);
    for (QDockWidget* dock : window.findChildren<QDockWidget*>())
        dock->setFeatures(QDockWidget::DockWidgetClosable);
}

EditLock::~EditLock() {
    _document.setLocked(false);
    _window.setAcceptDrops(true);
    _ungrouped.setEnabled(true);
    for (QAction* action : _ungrouped.actions())
        _ungrouped.removeAction(action);
    for (QActionGroup* group : _groups)
        group->setEnabled(true);
    for (QWidget* widget : _widgets)
        widget->setEnabled(true);
    for (QDockWidget* dock : _window.findChildren<QDockWidget*>())
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable |
                          QDockWidget::DockWidgetFloatable);
}

void EditLock::lock(QAction* action) {
    static const QStringList needed{"impulse",       "cue",      "calm",     "type",     "present",     "stageLock",
                                    "remote",        "audience", "play",     "back",     "forward",     "fit",
                                    "zoomIn",        "zoomOut",  "front",    "voice",    "subtitles",   "mark",
                                    "replay",        "slower",   "faster",   "leapBack", "leapForward", "nextPanel",
                                    "previousPanel", "go",       "stopCues", "blackout"};
    if (const QMenu* menu = action->menu()) {
        for (QAction* inside : menu->actions())
            lock(inside);
    } else if (action->isSeparator() || needed.contains(action->objectName())) {
        return;
    } else if (QActionGroup* group = action->actionGroup(); !group) {
        _ungrouped.addAction(action);
    } else if (group->isEnabled() && group != &_ungrouped) {
        group->setEnabled(false);
        _groups << group;
    }
}

} // namespace durative
