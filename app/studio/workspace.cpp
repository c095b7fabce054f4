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

void Workspace::placeEditor(QDockWidget* editor) {
    _docks.put(editor, _panels.faceDock, Qt::Horizontal);
    _docks.put(editor, _panels.timelineDock, Qt::Vertical);
    _docks.put(_panels.faceDock, _panels.inspectorDock, Qt::Vertical);
    _docks.splitDockWidget(editor, _panels.problemsDock, Qt::Horizontal); // hidden, or it would widen a small window
}

} // namespace durative
