#include "app/studio/workspace.h"

#include "app/studio/docks.h"
#include "app/studio/file_commands.h"
#include "app/studio/shared_panels.h"

#include <QMenuBar>

namespace durative {

Workspace::Workspace(const StudioParts& parts, Traits own)
    : traits(std::move(own)), _studio(parts), _document(parts.document), _playback(parts.playback),
      _messages(parts.messages), _files(parts.files), _docks(parts.docks), _panels(parts.panels) {
    _docks.addWorkspace(*this);
}

void Workspace::save() {
    _files.save();
}

QString Workspace::subject() const {
    return _document.fileName();
}

bool Workspace::isCurrent() const {
    return &_docks.current() == this;
}

void Workspace::bringUp() {
    if (!isCurrent())
        _docks.switchTo(traits.name);
}

QAction* Workspace::command(const char* id) const {
    return _studio.window.menuBar()->findChild<QAction*>(id);
}

QMenu* Workspace::mainMenu(const char* id) const {
    return _studio.window.menuBar()->findChild<QMenu*>(id);
}

std::function<void()> Workspace::shareStep(const char* id, const QKeySequence& key,
                                           const std::function<QString()>& text, const std::function<void()>& run) {
    QMenu* menu = mainMenu("edit");
    const QList<QAction*> actions = menu->actions();
    QAction* usual = *std::ranges::find_if(actions, [&](const QAction* one) { return one->shortcuts().contains(key); });
    auto* own = new QAction(menu);
    own->setObjectName(id);
    own->setVisible(false);
    menu->insertAction(usual, own);
    connect(own, &QAction::triggered, this, run);
    const auto show = [own, usual, keys = usual->shortcuts()](const QString& words) {
        own->setText(words);
        if (own->isVisible() != words.isEmpty())
            return;
        for (QAction* action : {own, usual}) {
            action->setVisible((action == own) != words.isEmpty());
            action->setShortcuts(action->isVisible() ? keys : QList<QKeySequence>());
        }
    };
    auto choose = [this, show, text] { show(isCurrent() ? text() : QString()); };
    connect(&_docks, &Docks::aboutToShow, this, [show] { show({}); });
    connect(&_docks, &Docks::workspaceChanged, this, choose);
    return choose;
}

void Workspace::rearrange() {
    if (!isCurrent())
        return;
    showDocks();
    _docks.sizeDocks();
}

void Workspace::placeEditor(QDockWidget* editor) {
    _docks.put(editor, _panels.faceDock, Qt::Horizontal);
    _docks.put(editor, _panels.timelineDock, Qt::Vertical);
    _docks.put(_panels.faceDock, _panels.inspectorDock, Qt::Vertical);
    _docks.splitDockWidget(editor, _panels.problemsDock, Qt::Horizontal); // hidden, or it would widen a small window
}

} // namespace durative
