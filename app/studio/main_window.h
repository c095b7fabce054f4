#pragma once

#include "app/studio/file_commands.h"
#include "app/studio/safekeeping.h"
#include "app/studio/view_commands.h"
#include "editors/contract/tuner.h"

#include "app/studio/edit_lock.h"
#include "editors/arena/arena_session.h"
#include "editors/stage/remote_control.h"
#include "viewers/face/face_model.h"
#include <QMainWindow>

namespace durative {

class ArenaCommands;
class EditCommands;
class FaceCommands;
class PlayCommands;
class StageCommands;

/// Wires the document, the performance, the panels and the menus together.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Another window, which deletes itself when it is closed.
    static MainWindow& spawn(std::optional<QSize> size = {});

    /// Lets every window store its draft when the program is told to end.
    static void keepWorkOnTermination();

    Document& document() { return _document; }
    UnsavedWork& work() { return _work; }
    Playback& playback() { return _playback; }
    const ContractWatch& contract() const { return _watch; }
    FaceModel& face() { return _face; }
    ResearchPanel& research() { return *_panels.research; }
    RemoteControl& remote() { return _remote; }
    ArenaSession& arena() { return _arena; }
    StageCommands& stage() { return *_stage; }
    FileCommands& files() { return *_files; }
    ViewCommands& view() { return *_view; }
    Safekeeping& safekeeping() { return _safekeeping; }
    MessageBar& messages() { return *_messages; }
    /// A menu's action, by its id.
    [[nodiscard]] QAction* command(const char* id) const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeMenusAndBars();
    void addArenaMenu();
    void addStageMenu();
    void addPanelTools();
    void connectParts();
    void showTitle();
    [[nodiscard]] bool showsScene() const { return _workspaces->current() == Workspace::Arena && _arena.isOpen(); }
    /// Not in Perform, where a stray drag should change nothing.
    [[nodiscard]] bool canEdit() const { return _workspaces->current() != Workspace::Perform; }
    /// Nor in an arena, where the world writes the script.
    [[nodiscard]] bool canEditScript() const { return canEdit() && _workspaces->current() != Workspace::Arena; }

    UnsavedWork _work{*this};
    Document _document;
    Playback _playback;
    ContractWatch _watch{_playback};
    Tuner _tuner{_document, _playback, _watch};
    FaceModel _face;
    RemoteControl _remote{_playback};
    ArenaSession _arena{_document, _work, _playback};
    MessageBar* _messages;
    Panels _panels;
    Workspaces* _workspaces;
    Safekeeping _safekeeping;
    std::unique_ptr<FileCommands> _files;
    std::unique_ptr<EditCommands> _edit;
    std::unique_ptr<PlayCommands> _play;
    std::unique_ptr<FaceCommands> _faceCommands;
    std::unique_ptr<StageCommands> _stage;
    ArenaCommands* _arenaCommands = nullptr;
    ViewCommands* _view = nullptr;
    std::optional<EditLock> _lock;
};

} // namespace durative
